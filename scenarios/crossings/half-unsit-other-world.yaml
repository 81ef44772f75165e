description: A careless warp to another world seats the rider before their client has been sent the boat there.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: together }
ride:
  - forward: 12s
  - teleport: { to: [0, 90], world: other }
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
expect:
  - when: { plugin: none }
    atLeast: { halfUnsits: 1 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
