description: A warp moves rider and boat 200 blocks, out of sight, in one tick. Done this way, even a careless one keeps them together.
handOffs: { careless: together }
ride:
  - forward: 12s
  - teleport: [200, 80]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
