description: A channel five blocks wide opens into a lagoon, where the rider turns. A lagging server's boat turns inside the channel.
minecraft: "1.8"
course:
  blocks:
    - { block: dirt, from: [-6, 4], to: [-3, 60] }
    - { block: dirt, from: [3, 4], to: [6, 60] }
ride:
  - forward: 11s
  - turn: 45
  - forward: 6s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }]
expect:
  - when: { plugin: none, tps: 20 }
    atMost: { breaks: 0 }
  - when: { plugin: none, tps: 10 }
    atLeast: { phantomBreaks: 1 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, breaks: 0, missedBreaks: 0 }
