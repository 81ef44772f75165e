description: Thirty seconds dead ahead on open sea, and then out. A lagging server's boat falls further behind with every tick.
minecraft: "1.8"
start: { heading: [0, 90, 225] }
ride:
  - forward: 30s
  - dismount
expect:
  # The real client ends 97 blocks from Spigot's boat at 10 TPS, and 136 at 5 TPS.
  - when: { plugin: none, tps: 10, latency: 0ms }
    atLeast: { finalDivergence: 92.2, ejectError: 90 }
    atMost: { finalDivergence: 101.8 }
  - when: { plugin: none, tps: 5, latency: 0ms }
    atLeast: { finalDivergence: 129.2, ejectError: 125 }
    atMost: { finalDivergence: 142.8 }
  - when: { plugin: classic, tps: 10, latency: 0ms }
    atMost: { ejectError: 2, meanDivergence: 7 }
  - when: { plugin: catch-up, tps: [20, 15, 10], latency: 0ms }
    atMost: { p95Divergence: 1.2, maxDivergence: 2, maxJump: 1, ejectError: 1.5, interference: 3 }
  - when: { plugin: catch-up, tps: 5, latency: 0ms }
    atMost: { p95Divergence: 2, maxDivergence: 2.5, maxJump: 1.2, ejectError: 2.2, interference: 3 }
