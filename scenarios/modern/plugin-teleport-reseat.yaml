description: The same teleport by a plugin that takes the rider out, and seats them again two ticks later. That holds.
minecraft: ">=1.9"
handOffs: { careless: staggered }
ride:
  - forward: 3s
  - teleport: [10.5, 21]
  - forward: 3s
lag: [{ tps: 20 }]
expect:
  - atMost: { undoneTeleports: 0, halfUnsits: 0, forcedDismounts: 0 }
