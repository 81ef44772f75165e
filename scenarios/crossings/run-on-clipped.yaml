description: The same border as in run-on, with a client that waits at it until the server speaks. The real client has no such option.
minecraft: "1.8"
plugins: none
course:
  regions: { size: 256, origin: [-128, 30], freeze: 3s }
rider: { clip: true }
handOffs: { careless: new-boat }
ride:
  - forward: 12s
lag: [{ tps: 20 }]
expect:
  - when: { plugin: none, tps: 20, latency: 0ms }
    atMost: { maxJump: 10 }
