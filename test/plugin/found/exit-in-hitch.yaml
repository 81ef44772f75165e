description: The rider asks to leave in one of the ticks that their client makes up after a hitch.
minecraft: 1.8
plugins:
  - catch-up
course:
  viewDistance: 6
  blocks:
    [
      { block: stone, from: [ -3, 26 ], to: [ 3, 28 ] },
      { block: stone, from: [ -26, 14 ], to: [ -24, 22 ] },
      { block: stone, from: [ -8, 33 ], to: [ -6, 35 ] }
    ]
ride:
  - { goto: [ 0, 15 ] }
  - { goto: [ -13, 22 ] }
  - { goto: [ -16, 45 ] }
  - dismount
hunt:
  hitches: { most: 2 }
lag:
  - { tps: 20, hitches: [ { at: 9.2s, for: 300ms } ] }
expect:
  - { when: { plugin: catch-up }, atMost: { ejectError: 2, setbacks: 0, maxJump: 1, phantomBreaks: 0 } }
pin:
  seed: 1
  name: rocks
