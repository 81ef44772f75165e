description: The rider asks to get out while the server is frozen. Their boat goes on, and they land far past the spot.
minecraft: ">=1.9"
ride:
  - forward: 4s
  - dismount
lag:
  - { tps: 20 }
  - { freezes: [{ at: 3500ms, for: 3s }] }
expect:
  - when: { tps: 20, latency: 0ms, freezes: [] }
    atMost: { ejectError: 1.5, exitPull: 1.5 }
  - when: { plugin: none, minecraft: ">=1.21", freezes: [{ at: 3500ms, for: 3s }] }
    atLeast: { ejectError: 10 }
  # Paper 1.12.2 lands them where the freeze began instead, far behind the boat that they saw.
  - when: { plugin: none, minecraft: "<1.13", freezes: [{ at: 3500ms, for: 3s }] }
    atLeast: { exitPull: 10 }
  - when: { plugin: catch-up }
    atMost: { ejectError: 2 }
