description: The server freezes at a region border. The boat that the rider sees runs on, and is jerked back.
minecraft: "1.8"
course:
  regions: { size: 256, origin: [-128, 30], freeze: 3s }
handOffs: { careless: new-boat }
ride:
  - forward: 12s
lag: [{ tps: 20 }]
expect:
  - when: { plugin: none }
    atLeast: { maxJump: 15 }
  - when: { plugin: catch-up, tps: 20, latency: 0ms }
    atMost: { maxJump: 3 }
