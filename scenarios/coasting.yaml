description: The rider lets go at full speed and drifts to a stop.
ride:
  - forward: 8s
  - coast: 12s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }]
expect:
  - when: { minecraft: "1.8", plugin: none, tps: [10, 5] }
    atLeast: { ejectError: 15 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, ejectError: 2.2 }
  - when: { minecraft: ">=1.9", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2, setbacks: 0, ejectError: 1.5 }
