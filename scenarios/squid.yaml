description: Any entity is solid to a boat. The rider passes well clear of a squid and a moored boat, which a lagging server's boat runs into.
minecraft: "1.8"
course:
  entities:
    - { entity: squid, at: [-25, 41] }
    - { entity: boat, at: [-25, 42.5] }
ride:
  - forward: 11s
  - face: 90
  - forward: 12s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }]
expect:
  - when: { plugin: none, tps: 20 }
    atMost: { breaks: 0 }
  - when: { plugin: none, tps: 10, latency: 0ms }
    atLeast: { phantomBreaks: 1 }
  - when: { plugin: catch-up, tps: [20, 15, 10, 5], latency: 0ms }
    atMost: { maxDivergence: 2.5, breaks: 0, missedBreaks: 0 }
