description: A careless warp seats the rider in a new boat that their client has not been sent yet, so they see themselves swimming.
handOffs: { careless: new-boat }
ride:
  - forward: 12s
  - teleport: [200, 80]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
