description: Ninety seconds of wide turns, sharp turns and a reversal. A lagging 1.8 server's boat turns too early, and on another spot.
ride:
  - forward: 12s
  - turn: 90
  - forward: 10s
  - turn: -135
  - forward: 12s
  - face: 60
  - forward: 10s
  - turn: 180
  - forward: 10s
  - turn: -45
  - forward: 2s
  - turn: 90
  - forward: 2s
  - turn: -90
  - forward: 8s
  - back: 4s
  - forward: 9.5s
  - dismount
lag: [{ tps: 20 }, { tps: 15 }, { tps: 10 }, { tps: 5 }, { tps: 10, latency: 200ms }]
expect:
  - when: { minecraft: "1.8", plugin: none, tps: [15, 10, 5] }
    atLeast: { maxDivergence: 15 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: [20, 15, 10], latency: 0ms }
    atMost: { p95Divergence: 1.2, maxDivergence: 2, maxJump: 1, ejectError: 1.5, interference: 3 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: 5, latency: 0ms }
    atMost: { p95Divergence: 2, maxDivergence: 2.5, maxJump: 1.2, ejectError: 2.2, interference: 3 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: 10, latency: 200ms }
    atMost: { p95Divergence: 1.5, interference: 4 }
  - when: { minecraft: ">=1.9", plugin: [none, catch-up], tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2, setbacks: 0, ejectError: 1.5 }
