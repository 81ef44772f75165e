description: A racer who does not wait is out, and wins nothing.
ride:
  - say: /race start
  - forward: 1s
  - until: { near: [0.5, 35] }
lag:
  - { tps: 20 }
  - { tps: 10 }
expect:
  - sees: { chat: False start }
    never: [{ event: RaceFinishEvent }, { item: gold_ingot }]
