description: A careless warp moves the rider two ticks before the boat, which their client has dropped by then.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: staggered }
ride:
  - forward: 12s
  - teleport: [70, 76]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
expect:
  - when: { plugin: none }
    atLeast: { halfUnsits: 1 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
