description: Another plugin's careless warp parts the rider from the boat. The plugin under test is not asked, and has to notice.
minecraft: "1.8"
course: { viewDistance: 4 }
handOffs: { careless: new-boat, force: true }
ride:
  - forward: 12s
  - teleport: [90, 76]
  - forward: 9s
lag: [{ tps: 20 }]
expect:
  - when: { plugin: none }
    atLeast: { unseatedSeconds: 8 }
  - when: { plugin: [classic, resync, catch-up] }
    atMost: { unseatedSeconds: 5, boatsLeft: 1 }
    atLeast: { boatsLeft: 1 }
