description: The same teleport by a plugin that takes the rider out first, and seats them again. That holds.
minecraft: ">=1.9"
handOffs: { careless: together }
ride:
  - forward: 3s
  - teleport: [10.5, 21]
  - forward: 3s
lag: [{ tps: 20 }]
expect:
  - atMost: { undoneTeleports: 0, halfUnsits: 0, forcedDismounts: 0 }
