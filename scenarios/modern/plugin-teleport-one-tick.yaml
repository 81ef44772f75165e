description: >-
  A plugin takes the rider out, teleports both and seats them again, all in one tick. The driver never hears that they
  left, so this teleport is undone too. Paper 1.12.2 does tell them.
minecraft: ">=1.21"
handOffs: { careless: together }
ride:
  - forward: 3s
  - teleport: [10.5, 21]
  - forward: 3s
lag: [{ tps: 20 }]
expect:
  - when: { plugin: none, tps: 20, latency: 0ms }
    atLeast: { undoneTeleports: 1 }
  - when: { plugin: catch-up }
    atMost: { undoneTeleports: 0, setbacks: 0 }
