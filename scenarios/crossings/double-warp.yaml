description: Two short warps a second apart, each harmless alone. On a slow link the second begins before the rider has confirmed the first.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: new-boat }
ride:
  - forward: 12s
  - teleport: [44, 76]
  - forward: 1s
  - teleport: [88, 82]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1500ms }]
expect:
  - when: { plugin: none, tps: 20, latency: 0ms }
    atMost: { halfUnsits: 0 }
  - when: { plugin: none, latency: 1500ms }
    atLeast: { halfUnsits: 1 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
