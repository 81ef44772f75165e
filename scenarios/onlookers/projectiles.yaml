name: onlooker-projectiles
description: >-
  A player on a slow link leads a crossing boat with arrows. The lead is right for the boat that they see, and too
  short for the server's.
plugins: [none]
onlookers:
  - { at: [24.5, 40.5], latency: 300ms, jitter: 20ms, shoots: { every: 100ms, by: projectile, speed: 60, gravity: 20 } }
ride:
  - forward: 12s
lag:
  - { tps: 20 }
expect:
  - atLeast: { lostHits: 0.51, rewoundHits: 0.99 }
