description: The boat breaks late in a repaid backlog. The rider stays at the wreck, and is not pulled back over those ticks.
minecraft: "1.8"
plugins: [catch-up]
course: { viewDistance: 4, blocks: [{ block: stone, from: [-20, 30], to: [20, 30] }] }
ride: { forward: 7s }
lag:
  - { tps: 5, freezes: [{ at: 4300ms, for: 3s }] }
  - { tps: 7, freezes: [{ at: 4850ms, for: 5s }], hitches: [{ at: 269ms, for: 3s }] }
expect: { atLeast: { breaks: 1 }, atMost: { phantomBreaks: 0, ejectError: 2 } }
