description: >-
  A plugin teleports the boat with the rider in it. The driver is told nothing that they obey, and rows on as before.
  Paper tells them from 1.21.10 on.
minecraft: ">=1.9"
handOffs: { careless: seated }
ride:
  - forward: 3s
  - teleport: [10.5, 21]
  - forward: 3s
lag: [{ tps: 20 }]
expect:
  - when: { plugin: none, tps: 20, latency: 0ms, minecraft: "<1.21.10" }
    atLeast: { undoneTeleports: 1 }
  - when: { plugin: none, minecraft: ">=1.21.10" }
    atMost: { undoneTeleports: 0 }
  - when: { plugin: catch-up }
    atMost: { undoneTeleports: 0, setbacks: 0 }
