description: The rider turns back from a wall, coasts, and gets out.
minecraft: "1.8"
course:
  viewDistance: 4
  blocks: [{ block: stone, from: [-20, 30], to: [20, 30] }]
ride: [{ forward: 3s }, { face: 180 }, { forward: 3s }, { turn: 90 }, { coast: 1s }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, ejectError: 2 } }
