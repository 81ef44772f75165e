description: The boat runs off its chunks, and into a wall that it has not been sent. The server rightly refuses that, and it is put back once.
minecraft: ">=1.9"
plugins: [catch-up]
course:
  viewDistance: 3
  blocks:
    - { block: blue_ice, from: [-6, -1, -6], to: [6, -1, 400] }
    - { block: stone, from: [4, 0, -6], to: [4, 0, 400] }
ride: [{ forward: 3s }, { hold: { keys: [forward, left], for: 100ms } }, { forward: 2s }, dismount]
lag: { hitches: [{ at: 3150ms, for: 3s }], freezes: [{ at: 6250ms, for: 1s }] }
expect: { atMost: { jumps: 1, maxJump: 3.6, ejectError: 3 } }
