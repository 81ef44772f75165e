description: On ice, a slow connection costs the rider nothing, and one that stalls for 2 s throws them far back.
minecraft: ">=1.9"
course:
  blocks:
    - { block: packed_ice, from: [-6, -1, -6], to: [6, -1, 400] }
ride:
  - forward: 10s
  - dismount
lag:
  - { latency: 200ms }
  - { stalls: [{ at: 6s, for: 2s }] }
expect:
  - when: { stalls: [] }
    atMost: { setbacks: 0 }
  - when: { plugin: none, stalls: [{ at: 6s, for: 2s }] }
    atLeast: { setbacks: 1, maxJump: 25 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0, jumps: 0, ejectError: 4 }
