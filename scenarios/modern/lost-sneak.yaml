description: The rider taps sneak to get out. The server only looks at the key in its tick, so a tap inside a freeze is lost.
minecraft: ">=1.9"
ride:
  - forward: 3s
  - hold: { keys: sneak, for: 300ms }
  - coast: 1s
lag:
  - { tps: 20 }
  - { freezes: [{ at: 2600ms, for: 1s }] }
expect:
  - when: { tps: 20, freezes: [] }
    atMost: { lostExits: 0, ejectError: 2 }
  - when: { plugin: none, freezes: [{ at: 2600ms, for: 1s }] }
    atLeast: { lostExits: 1 }
  - when: { plugin: catch-up }
    atMost: { lostExits: 0, ejectError: 2 }
