description: A short warp in the middle of a turn. A careless one puts the rider's view back to where the server last knew it.
minecraft: "1.8"
ride:
  - forward: 4s
  - turn: 90
  - teleport: [10, 30]
  - turn: 90
  - forward: 4s
lag: [{ tps: 20, latency: 400ms }]
expect:
  - when: { plugin: none, latency: 400ms }
    atLeast: { viewKick: 10 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
