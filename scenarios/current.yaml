description: The rider crosses a stream that pushes the boat sideways, and then drifts. A lagging server's boat meets it later.
minecraft: "1.8"
course:
  # A sheet of water on top of the sea, whose level falls towards +x.
  blocks:
    - { block: water, data: 1, from: [-2, 0, 20], to: [-2, 0, 34] }
    - { block: water, data: 2, from: [-1, 0, 20], to: [-1, 0, 34] }
    - { block: water, data: 3, from: [0, 0, 20], to: [0, 0, 34] }
    - { block: water, data: 4, from: [1, 0, 20], to: [1, 0, 34] }
    - { block: water, data: 5, from: [2, 0, 20], to: [2, 0, 34] }
    - { block: water, data: 6, from: [3, 0, 20], to: [3, 0, 34] }
    - { block: water, data: 7, from: [4, 0, 20], to: [4, 0, 34] }
ride:
  - forward: 9s
  - coast: 4s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }]
expect:
  - when: { plugin: none, tps: 10 }
    atLeast: { maxDivergence: 15 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, interference: 3 }
