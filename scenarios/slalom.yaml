description: The rider weaves between four posts, steering by the boat that they see.
minecraft: "1.8"
course:
  blocks:
    - { block: log, from: [0, 30], to: [0, 30] }
    - { block: log, from: [0, 60], to: [0, 60] }
    - { block: log, from: [0, 90], to: [0, 90] }
    - { block: log, from: [0, 120], to: [0, 120] }
ride:
  - goto: [9, 30]
  - goto: [-8, 60]
  - goto: [9, 90]
  - goto: [-8, 120]
  - forward: 1s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }]
expect:
  - when: { plugin: none, tps: [10, 5] }
    atLeast: { maxDivergence: 15 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, breaks: 0, missedBreaks: 0 }
