description: The server freezes while the rider rows on. It then gets all their moves at once, and refuses those past 20 blocks.
minecraft: ">=1.9"
ride:
  - forward: 9s
  - dismount
lag:
  - { tps: 20 }
  - { tps: 5 }
  - { freezes: [{ at: 3s, for: 4s }] }
expect:
  - when: { freezes: [], stalls: [] }
    atMost: { setbacks: 0 }
  - when: { plugin: none, freezes: [{ at: 3s, for: 4s }] }
    atLeast: { setbacks: 1, maxJump: 8 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0, jumps: 0, ejectError: 2 }
