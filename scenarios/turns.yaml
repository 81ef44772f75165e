description: Ninety seconds of wide turns, sharp turns and a reversal. A lagging server's boat turns too early, and on another spot.
ride:
  - forward: 12s
  - turn: 90
  - forward: 10s
  - turn: -135
  - forward: 12s
  - face: 60
  - forward: 10s
  - turn: 180
  - forward: 10s
  - turn: -45
  - forward: 2s
  - turn: 90
  - forward: 2s
  - turn: -90
  - forward: 8s
  - back: 4s
  - forward: 9.5s
  - dismount
expect:
  - when: { plugin: none, tps: [15, 10, 5] }
    atLeast: { maxDivergence: 15 }
