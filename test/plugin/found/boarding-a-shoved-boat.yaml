description: A backlog of the rider's packets shoves the boat that they have just left, faster than a packet can say. They get in again.
minecraft: "1.8"
plugins: [catch-up]
course: { viewDistance: 6 }
ride: [{ forward: 1s }, { coast: 2s }, dismount, board, { forward: 4s }, { turn: 200 }, dismount]
lag:
  tps: 9
  freezes: [{ at: 9990ms, for: 5s }]
  stalls: [{ at: 1360ms, for: 5s }, { at: 6610ms, for: 4800ms }]
  hitches: [{ at: 189ms, for: 3s }, { at: 3559ms, for: 2200ms }]
expect: { atMost: { maxJump: 1, ejectError: 2 } }
