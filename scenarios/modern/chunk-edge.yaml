description: A frozen server sends no chunks. On ice the rider soon reaches the last that they have, and their boat stops dead.
minecraft: ">=1.9"
course:
  viewDistance: 4
  blocks:
    - { block: packed_ice, from: [-6, -1, -6], to: [6, -1, 400] }
ride:
  - forward: 10s
lag:
  - { tps: 20 }
  - { freezes: [{ at: 5s, for: 4s }] }
expect:
  - when: { tps: 20, freezes: [] }
    atMost: { haltedSeconds: 0 }
  - when: { freezes: [{ at: 5s, for: 4s }] }
    atLeast: { haltedSeconds: 1 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0 }
