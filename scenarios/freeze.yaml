description: The server freezes for three seconds, and the rider turns meanwhile.
ride:
  - forward: 6s
  - turn: 90
  - forward: 8s
  - dismount
lag:
  - { tps: 20, freezes: [{ at: 5s, for: 3s }] }
  - { tps: 10, freezes: [{ at: 5s, for: 3s }] }
expect:
  - when: { minecraft: "1.8", plugin: none, freezes: [{ at: 5s, for: 3s }] }
    atLeast: { recoveryDivergence: 8 }
  - when: { minecraft: "1.8", plugin: catch-up, freezes: [{ at: 5s, for: 3s }] }
    atMost: { recoveryDivergence: 2, maxJump: 3, interference: 3 }
  - when: { minecraft: ">=1.9", plugin: catch-up, freezes: [{ at: 5s, for: 3s }] }
    atMost: { recoveryDivergence: 2, setbacks: 0, ejectError: 1.5 }
