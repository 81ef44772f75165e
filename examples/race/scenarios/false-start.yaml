description: A racer who does not wait is out.
ride:
  - say: /race start
  - forward: 1s
  - until: { near: [0.5, 10] }
lag:
  - { tps: 20 }
  - { tps: 10 }
expect:
  - sees: { chat: False start }
    never: { chat: Lap 1 }
