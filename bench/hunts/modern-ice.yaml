description: A corner round a rock on packed ice, and an exit at speed. A tick's way is up to 2 blocks.
minecraft: ">=1.9"
course:
  viewDistance: 6
  blocks:
    - { block: packed_ice, from: [-200, -1, -10], to: [30, -1, 110] }
    - { block: stone, from: [-30, 0, 20], to: [-10, 0, 40] }
ride: [{ goto: [0, 60] }, { goto: [-40, 60] }, { forward: 1s }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, lostExits: 0, ejectError: 4 } }
