course: { viewDistance: 3 }
ride:
  - forward: 1s
  - until: { chat: Clear of the line, within: 60s }
expect:
  - sees: { chat: Lap, times: 1 }
