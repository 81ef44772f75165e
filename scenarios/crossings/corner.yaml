description: The rider cuts the corner of four regions, so that one hand-off follows straight on another.
minecraft: "1.8"
course:
  regions: { size: 256, origin: [-19, 21], freeze: 1200ms }
start: { heading: 45 }
handOffs: { careless: new-boat }
ride:
  - forward: 14s
lag: [{ tps: 20, latency: 3s }]
expect:
  - when: { plugin: none, latency: 3s }
    atLeast: { handOffs: 2, halfUnsits: 1 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, viewKick: 1 }
    atLeast: { boatsLeft: 1 }
