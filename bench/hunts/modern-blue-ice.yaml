description: A sprint on blue ice that scrapes along a wall, and an exit. A tick's way is then over 1 block.
minecraft: ">=1.9"
course:
  viewDistance: 3
  blocks:
    - { block: blue_ice, from: [-6, -1, -6], to: [30, -1, 200] }
    # It ends within the chunks that the rider starts with. A boat that runs into a wall beyond its chunks is put back.
    - { block: stone, from: [2, 0, -6], to: [2, 0, 46] }
ride: [{ forward: 1s }, { hold: { keys: [forward, left], for: 50ms } }, { forward: 2s }, dismount]
hunt: { hitches: { most: 2 } }
expect: { atMost: { phantomBreaks: 0, setbacks: 0, maxJump: 1, lostExits: 0, ejectError: 3 } }
