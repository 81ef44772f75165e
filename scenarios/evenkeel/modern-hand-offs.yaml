description: EvenKeel moves a driven boat near, far and to another world, and the rider rows on from there.
minecraft: ">=1.9"
plugins: [catch-up]
course: { viewDistance: 3 }
ride:
  - forward: 2s
  - teleport: [10.5, 14]
  - forward: 2s
  - teleport: [1500, 0]
  - forward: 3s
  - teleport: { to: [0, 0], world: other }
  - forward: 4s
lag: [{ tps: 20 }, { tps: 5, latency: 400ms }]
expect:
  atMost: { undoneTeleports: 0, setbacks: 0, halfUnsits: 0, forcedDismounts: 0, boatsLeft: 1, finalDivergence: 4 }
  atLeast: { handOffs: 3, boatsLeft: 1 }
