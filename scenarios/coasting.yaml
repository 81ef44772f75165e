description: The rider lets go at full speed and drifts to a stop.
minecraft: "1.8"
ride:
  - forward: 8s
  - coast: 12s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }]
expect:
  - when: { plugin: none, tps: [10, 5] }
    atLeast: { ejectError: 15 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, ejectError: 2.2 }
