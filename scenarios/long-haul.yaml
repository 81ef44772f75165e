description: Ninety seconds dead ahead, long enough to meet the server's routine teleport even at 5 TPS.
ride:
  - forward: 90s
  - dismount
expect:
  - when: { plugin: none, tps: [15, 10, 5] }
    atLeast: { maxJump: 30 }
