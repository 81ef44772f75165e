description: A racer who waits for "Go!" gets to finish.
rider: { name: Alex }
ride:
  - say: /race start
  - until: { title: Go! }
  - forward: 1s
  - until: { chat: Finished, within: 20s }
lag:
  - { tps: 20 }
  - { tps: 10 }
  - { freezes: [{ at: 1s, for: 3s }] }
expect:
  - never: { chat: False start }
    sees:
      - { chat: '/Finished in \d+ ms/', times: 1 }
      - { event: RaceFinishEvent }
      - { item: gold_ingot, count: 1 }
