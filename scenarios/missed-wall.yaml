description: The rider turns and runs into a wall that a lagging server's boat, having turned too early, passes by.
minecraft: "1.8"
course:
  blocks:
    - { block: stone, from: [-40, 64], to: [-40, 95] }
ride:
  - forward: 11s
  - face: 90
  - forward: 12s
lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }]
expect:
  - when: { plugin: none, tps: 20 }
    atLeast: { breaks: 1 }
    atMost: { missedBreaks: 0, phantomBreaks: 0 }
  - when: { plugin: none, tps: [10, 5] }
    atLeast: { missedBreaks: 1 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atLeast: { breaks: 1 }
    atMost: { phantomBreaks: 0, missedBreaks: 0, breakDelay: 0.5 }
