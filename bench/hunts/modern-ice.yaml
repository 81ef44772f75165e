description: A corner round a rock on packed ice, and an exit at speed. A tick's way is then over 1 block.
minecraft: ">=1.9"
course:
  viewDistance: 3
  blocks:
    - { block: packed_ice, from: [-130, -1, -10], to: [20, -1, 90] }
    - { block: stone, from: [-30, 0, 10], to: [-10, 0, 30] }
ride: [{ goto: [0, 40] }, { goto: [-35, 50] }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, lostExits: 0, ejectError: 3 } }
