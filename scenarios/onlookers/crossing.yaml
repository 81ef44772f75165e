name: onlooker-crossing
description: >-
  A boat crosses in front of a distant player on a slow link. What they shoot at is some blocks behind the server's
  boat, so their shots miss unless the server rewinds.
plugins: [none]
onlookers:
  - { at: [24.5, 40.5], latency: 300ms, jitter: 20ms, shoots: { every: 100ms } }
ride:
  - forward: 12s
lag:
  - { tps: 20 }
expect:
  - atLeast: { lostHits: 0.51, rewoundHits: 0.99, observerError: 2 }
