description: A careless warp seats the rider in a new boat that their client has not been sent yet, so they see themselves swimming.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: new-boat }
ride:
  - forward: 12s
  - teleport: [90, 76]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
expect:
  - when: { plugin: none }
    atLeast: { halfUnsits: 1 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
