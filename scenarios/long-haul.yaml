description: Ninety seconds dead ahead, long enough to meet the server's routine teleport even at 5 TPS.
minecraft: "1.8"
ride:
  - forward: 90s
  - dismount
lag: [{ tps: 20 }, { tps: 15 }, { tps: 10 }, { tps: 5 }, { tps: 10, latency: 200ms }]
expect:
  - when: { plugin: none, tps: [15, 10, 5] }
    atLeast: { maxJump: 30 }
  - when: { plugin: catch-up, tps: [20, 15, 10], latency: 0ms }
    atMost: { p95Divergence: 1.2, maxDivergence: 2, maxJump: 1, ejectError: 1.5, interference: 3 }
  - when: { plugin: catch-up, tps: 5, latency: 0ms }
    atMost: { p95Divergence: 2, maxDivergence: 2.5, maxJump: 1.2, ejectError: 2.2, interference: 3 }
  - when: { plugin: catch-up, tps: 10, latency: 200ms }
    atMost: { p95Divergence: 1.5, interference: 4 }
