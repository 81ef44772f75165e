description: A turn before a rock, and a short tap of sneak at speed.
minecraft: ">=1.9"
course:
  viewDistance: 3
  blocks: [{ block: stone, from: [-3, 32], to: [3, 34] }]
ride:
  - forward: 3s
  - hold: { keys: [forward, left], for: 700ms }
  - forward: 1s
  - hold: { keys: [forward, sneak], for: 100ms }
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, lostExits: 0, ejectError: 2 } }
