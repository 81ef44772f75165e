description: The server sends the world around its own boat. At 5 TPS the rider's boat outruns that, and falls through what is missing.
minecraft: "1.8"
course: { viewDistance: 4 }
ride:
  - forward: 25s
lag: [{ tps: 5 }]
expect:
  - when: { plugin: none, tps: 5 }
    atLeast: { maxSink: 5 }
  - when: { plugin: [classic, catch-up] }
    atMost: { maxSink: 1 }
