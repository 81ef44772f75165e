description: A careless warp moves the rider two ticks before the boat, which their client has dropped by then.
handOffs: { careless: staggered }
ride:
  - forward: 12s
  - teleport: [100, 80]
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
