name: onlooker-at-rest
description: The same slow link costs no hits while the boat lies still.
plugins: [none]
onlookers:
  - { at: [24.5, 0.5], latency: 300ms, jitter: 20ms, shoots: { every: 100ms } }
ride:
  - coast: 6s
lag:
  - { tps: 20 }
expect:
  - atMost: { lostHits: 0.049, observerError: 0.5 }
    atLeast: { rewoundHits: 0.99 }
