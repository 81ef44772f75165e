description: Seventy seconds dead ahead. Putting both sides back together once a minute throws the rider back.
minecraft: "1.8"
ride:
  - forward: 70s
lag: [{ tps: 10 }]
expect:
  - when: { plugin: resync, tps: 10 }
    atLeast: { jumps: 2, maxJump: 100 }
  - when: { plugin: catch-up, tps: 10, latency: 0ms }
    atMost: { maxJump: 1 }
