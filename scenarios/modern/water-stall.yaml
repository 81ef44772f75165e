description: The rider's connection stalls on open water. After 2 s the server takes the burst of moves, and after 4 s it does not.
minecraft: ">=1.9"
ride:
  - forward: 9s
  - dismount
lag:
  - { stalls: [{ at: 3s, for: 2s }] }
  - { stalls: [{ at: 3s, for: 4s }] }
expect:
  - when: { stalls: [{ at: 3s, for: 2s }] }
    atMost: { setbacks: 0 }
  - when: { plugin: none, stalls: [{ at: 3s, for: 4s }] }
    atLeast: { setbacks: 1, maxJump: 8 }
  - when: { plugin: catch-up }
    atMost: { setbacks: 0, jumps: 0, ejectError: 2 }
