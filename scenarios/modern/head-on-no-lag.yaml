description: >-
  The same meeting with no lag. Each rider sees the other nearly in time, and stops at their boat. From 1.21.6 the
  server can let them through each other.
minecraft: ">=1.9"
riders:
  - { name: Sam, start: { at: [0.5, 20.5], heading: 180 }, ride: { forward: 4s } }
ride:
  - forward: 4s
lag: [{ tps: 20 }]
expect:
  # Older clients show the other boat later. They row into it and are put back again and again, which adds to the path.
  # From 1.21.6 Paper accepts a move that overlaps by under 0.25 block, and the boats then pass through each other.
  - when: { minecraft: ">=1.21.2 <1.21.6" }
    atMost: { distance: 14 }
  - when: { tps: 20, latency: 0ms }
    atMost: { maxJump: 1 }
