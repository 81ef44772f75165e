description: The rider jumps out at full speed, in the middle of a turn, and should land beside the boat that they saw.
minecraft: "1.8"
ride:
  - forward: 10s
  - turn: -60
  - dismount
expect:
  - when: { plugin: none, tps: [15, 10, 5] }
    atLeast: { ejectError: 10 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, ejectError: 2.2 }
  - when: { plugin: classic, tps: 10, latency: 0ms }
    atMost: { ejectError: 2 }
