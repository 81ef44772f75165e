description: Two short warps a second apart, each harmless alone. On a slow link the second begins before the rider has confirmed the first.
handOffs: { careless: new-boat }
ride:
  - forward: 12s
  - teleport: [120, 80]
  - forward: 1s
  - teleport: [240, 90]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1500ms }]
