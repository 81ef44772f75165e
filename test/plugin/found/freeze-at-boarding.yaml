description: The server freezes just after it has seated the rider, or the boat that they left has drifted on in their client.
minecraft: "1.8"
plugins: [catch-up]
course: { viewDistance: 4 }
ride: [{ forward: 1s }, { coast: 2s }, dismount, board, { forward: 6s }, dismount]
lag:
  - { freezes: [{ at: 3120ms, for: 5s }] }
  - { freezes: [{ at: 3070ms, for: 5s }] }
  - { tps: 8, latency: 160ms, stalls: [{ at: 3060ms, for: 1s }] }
  - { tps: 16, latency: 420ms, freezes: [{ at: 2360ms, for: 2200ms }, { at: 4880ms, for: 3500ms }], hitches: [{ at: 4750ms, for: 2200ms }] }
expect: { atMost: { maxJump: 1, ejectError: 2 } }
