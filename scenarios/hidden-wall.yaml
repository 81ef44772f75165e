description: The rider clears the end of a wall that a lagging server's boat does not.
minecraft: "1.8"
course:
  blocks:
    - { block: stone, from: [-22, 10], to: [-22, 55] }
ride:
  - forward: 11s
  - face: 90
  - forward: 12s
  - dismount
expect:
  - when: { plugin: none, tps: 20 }
    atMost: { breaks: 0 }
  - when: { plugin: none, tps: 10 }
    atLeast: { phantomBreaks: 1 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, breaks: 0, missedBreaks: 0 }
