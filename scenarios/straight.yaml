description: Thirty seconds dead ahead on open sea, and then out. A lagging 1.8 server's boat falls further behind with every tick.
start: { heading: [0, 90, 225] }
ride:
  - forward: 30s
  - dismount
expect:
  # The real client ends 97 blocks from Spigot's boat at 10 TPS, and 136 at 5 TPS.
  - when: { minecraft: "1.8", plugin: none, tps: 10, latency: 0ms }
    atLeast: { finalDivergence: 92.2, ejectError: 90 }
    atMost: { finalDivergence: 101.8 }
  - when: { minecraft: "1.8", plugin: none, tps: 5, latency: 0ms }
    atLeast: { finalDivergence: 129.2, ejectError: 125 }
    atMost: { finalDivergence: 142.8 }
  - when: { minecraft: "1.8", plugin: classic, tps: 10, latency: 0ms }
    atMost: { ejectError: 2, meanDivergence: 7 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: [20, 15, 10], latency: 0ms }
    atMost: { p95Divergence: 1.2, maxDivergence: 2, maxJump: 1, ejectError: 1.5, interference: 3 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: 5, latency: 0ms }
    atMost: { p95Divergence: 2, maxDivergence: 2.5, maxJump: 1.2, ejectError: 2.2, interference: 3 }
  # From 1.9 on the server only checks the client's moves. At 5 TPS the real client is 1.6 blocks ahead of it.
  - when: { minecraft: ">=1.9", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2, setbacks: 0 }
  - when: { minecraft: ">=1.21", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { ejectError: 1.5 }
  # With or without lag, Paper 1.12.2 sets a rider down 1.1 blocks from the boat on each axis: 1.56 on the diagonal.
  - when: { minecraft: ">=1.9 <1.21", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { ejectError: 1.6 }
