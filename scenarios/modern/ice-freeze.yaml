description: On ice a hiccup is enough. After a freeze of little over a second, the server throws an honest rider back.
minecraft: ">=1.9"
course:
  blocks:
    - { block: packed_ice, from: [-6, -1, -6], to: [6, -1, 400] }
ride:
  - forward: 10s
  - dismount
lag:
  - { freezes: [{ at: 6s, for: 500ms }] }
  - { freezes: [{ at: 6s, for: 1300ms }] }
  - { freezes: [{ at: 6s, for: 3s }] }
expect:
  - when: { freezes: [{ at: 6s, for: 500ms }] }
    atMost: { setbacks: 0 }
  - when: { plugin: none, freezes: [{ at: 6s, for: 1300ms }] }
    atLeast: { setbacks: 1, maxJump: 5 }
  - when: { plugin: none, freezes: [{ at: 6s, for: 3s }] }
    atLeast: { setbacks: 1, maxJump: 50 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0, jumps: 0, ejectError: 4 }
