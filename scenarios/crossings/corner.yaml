description: The rider cuts the corner of four regions, so that one hand-off follows straight on another.
course:
  regions: { size: 256, origin: [-19, 21], freeze: 1200ms }
start: { heading: 45 }
handOffs: { careless: new-boat }
ride:
  - forward: 14s
lag: [{ tps: 20, latency: 3s }]
