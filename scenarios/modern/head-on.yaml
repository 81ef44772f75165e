description: >-
  Two riders on slow links meet head-on. Each sees the other late and rows into a boat that the server already has in
  the way, so both are thrown back. From 1.21.6 the server can let them through each other instead.
minecraft: ">=1.9"
riders:
  - { name: Sam, start: { at: [0.5, 20.5], heading: 180 }, latency: 200ms, ride: { forward: 4s } }
ride:
  - forward: 4s
lag: [{ latency: 200ms }]
expect:
  # Older clients show the other boat later. They row into it and are put back again and again, which adds to the path.
  # From 1.21.6 Paper accepts a move that overlaps by under 0.25 block, and the boats then pass through each other.
  - when: { minecraft: ">=1.21.2 <1.21.6" }
    atMost: { distance: 14 }
  - when: { plugin: none, latency: 200ms, minecraft: "<1.21.6" }
    atLeast: { setbacks: 1 }
  - when: { plugin: none, latency: 200ms, minecraft: "<1.21.6" }
    rider: Sam
    atLeast: { setbacks: 1 }
