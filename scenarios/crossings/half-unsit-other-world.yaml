description: A careless warp to another world seats the rider before their client has been sent the boat there.
handOffs: { careless: together }
ride:
  - forward: 12s
  - teleport: { to: [0, 90], world: other }
  - forward: 7s
lag: [{ tps: 20 }, { tps: 20, latency: 1s }]
