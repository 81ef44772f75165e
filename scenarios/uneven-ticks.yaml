description: Lag that comes and goes, and boats that are skipped while the server ticks on.
ride:
  - forward: 8s
  - turn: -70
  - forward: 7s
  - dismount
lag:
  - { tps: 20, ramp: { to: 5, at: 2s, over: 10s } }
  - { tps: 20, spikes: { every: 4s, for: [1200ms, 2s] } }
  - { tps: 20, entitiesEvery: 3 }
expect:
  - when: { minecraft: "1.8", plugin: none, entitiesEvery: 3 }
    atLeast: { maxDivergence: 30 }
  - when: { minecraft: "1.8", plugin: catch-up, latency: 0ms }
    atMost: { maxJump: 3, ejectError: 2.2, interference: 3 }
  - when: { minecraft: ">=1.9", plugin: catch-up }
    atMost: { setbacks: 0, ejectError: 1.5 }
