description: A racer who waits for "Go!" gets away.
rider: { name: Alex }
ride:
  - say: /race start
  - until: { title: Go! }
  - forward: 1s
  - until: { chat: Lap 1, within: 10s }
lag:
  - { tps: 20 }
  - { tps: 10 }
  - { freezes: [{ at: 1s, for: 3s }] }
expect:
  - never: { chat: False start }
    sees: { chat: Lap 1 of 3, times: 1 }
