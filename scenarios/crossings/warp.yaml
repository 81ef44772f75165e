description: A warp moves rider and boat 90 blocks, out of sight, in one tick. Done this way, even a careless one keeps them together.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: together }
ride:
  - forward: 12s
  - teleport: [90, 76]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
expect:
  - when: { plugin: none }
    atMost: { halfUnsits: 0 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
