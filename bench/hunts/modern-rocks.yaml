description: Two turns between rocks, and an exit at speed.
minecraft: ">=1.9"
course:
  viewDistance: 3
  blocks:
    - { block: stone, from: [-3, 26], to: [3, 28] }
    - { block: stone, from: [-26, 14], to: [-24, 22] }
    - { block: stone, from: [-8, 33], to: [-6, 35] }
ride: [{ goto: [0, 15] }, { goto: [-13, 22] }, { goto: [-16, 40] }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, lostExits: 0, ejectError: 2 } }
