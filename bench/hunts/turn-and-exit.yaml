description: A turn at full speed, timed to pass a rock, and an exit.
minecraft: "1.8"
course:
  viewDistance: 4
  blocks: [{ block: stone, from: [-3, 44], to: [3, 46] }]
ride: [{ forward: 5s }, { turn: 90 }, { forward: 3s }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, forcedDismounts: 0, ejectError: 2 } }
