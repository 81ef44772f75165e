description: The rider coasts alongside a beach and steps onto it. Under lag they find themselves far out at sea.
minecraft: "1.8"
course:
  blocks:
    - { block: sand, from: [-20, -4, 60], to: [-1, -1, 95] }
start: { at: [0.9, 0.5] }
ride:
  - forward: 7s
  - coast: 12s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }]
expect:
  - when: { plugin: none, tps: 10 }
    atLeast: { ejectError: 10 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { ejectError: 2.2, breaks: 0, missedBreaks: 0 }
