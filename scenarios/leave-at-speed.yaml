description: The rider jumps out at full speed, in the middle of a turn, and should land beside the boat that they saw.
ride:
  - forward: 10s
  - turn: -60
  - dismount
expect:
  - when: { minecraft: "1.8", plugin: none, tps: [15, 10, 5] }
    atLeast: { ejectError: 10 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, ejectError: 2.2 }
  - when: { minecraft: "1.8", plugin: classic, tps: 10, latency: 0ms }
    atMost: { ejectError: 2 }
  - when: { minecraft: ">=1.9", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2, setbacks: 0, ejectError: 1.5 }
