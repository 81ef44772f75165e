description: The server sends the world around its own boat. At 5 TPS the rider's boat outruns that, and falls through what is missing.
course: { viewDistance: 4 }
ride:
  - forward: 25s
lag: [{ tps: 5 }]
