course: { viewDistance: 3 }
ride:
  - forward: 1s
  - until: { chat: Saved, within: 60s }
expect:
  - never: { chat: Saved null }
