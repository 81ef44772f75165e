description: The rider runs head on into a wall. The server's boat hits it too, but under lag much later.
minecraft: "1.8"
course:
  blocks:
    - { block: stone, from: [-20, 50], to: [20, 50] }
ride:
  - forward: 14s
expect:
  - when: { plugin: none }
    atLeast: { breaks: 1 }
    atMost: { phantomBreaks: 0, missedBreaks: 0 }
  - when: { plugin: none, tps: [10, 5] }
    atLeast: { breakDelay: 5 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atLeast: { breaks: 1 }
    atMost: { phantomBreaks: 0, missedBreaks: 0, breakDelay: 0.5 }
