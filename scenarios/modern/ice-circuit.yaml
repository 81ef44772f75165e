description: One lap of a walled ice circuit, braking for each corner. A freeze on the second straight throws the rider back.
minecraft: ">=1.9"
course:
  blocks:
    - { block: packed_ice, from: [-89, -1, -9], to: [9, -1, 89] }
    - { block: stone, from: [-89, 0, -9], to: [9, 0, 89] }
    - { block: air, from: [-88, 0, -8], to: [8, 0, 88] }
    - { block: stone, from: [-71, 0, 9], to: [-9, 0, 71] }
ride:
  - goto: [0, 80]
  - goto: [-80, 80]
  - goto: [-80, 0]
  - goto: [0, 0]
  - dismount
lag:
  - { tps: 20 }
  - { tps: 10, latency: 200ms }
  - { freezes: [{ at: 7s, for: 2s }] }
expect:
  - when: { freezes: [] }
    atMost: { setbacks: 0, distance: 330 }
  - when: { plugin: none, freezes: [{ at: 7s, for: 2s }] }
    atLeast: { setbacks: 1 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0, jumps: 0, ejectError: 4 }
