description: Turns over a slow, a jittery and a stalling connection.
ride:
  - forward: 6s
  - turn: 90
  - forward: 4s
  - turn: -120
  - forward: 4s
  - dismount
lag:
  - { tps: 10, latency: 200ms }
  - { tps: 20, latency: 150ms, jitter: 30ms }
  - { tps: 20, latency: 50ms, stalls: [{ at: 3s, for: 2s }] }
  - { tps: 20, latency: 800ms }
  - { tps: 20, latency: 2s }
expect:
  - when: { minecraft: "1.8", plugin: none, tps: 10 }
    atLeast: { maxDivergence: 15 }
  - when: { minecraft: "1.8", plugin: catch-up, tps: 10, latency: 200ms }
    atMost: { p95Divergence: 1.5 }
  - when: { minecraft: "1.8", plugin: catch-up }
    atMost: { interference: 4, ejectError: 2.2 }
  - when: { minecraft: ">=1.9", plugin: none, latency: 2s }
    atLeast: { exitPull: 12 }
  - when: { minecraft: ">=1.9", plugin: catch-up }
    atMost: { setbacks: 0, ejectError: 1.5 }
