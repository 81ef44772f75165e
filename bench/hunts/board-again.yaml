description: The rider gets out of a drifting boat and in again, turns before a rock, and gets out at speed.
minecraft: "1.8"
course:
  viewDistance: 4
  blocks: [{ block: stone, from: [-3, 50], to: [3, 52] }]
ride: [{ forward: 1s }, { coast: 2s }, dismount, board, { forward: 2s }, { turn: 200 }, { forward: 1s }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, ejectError: 2 } }
