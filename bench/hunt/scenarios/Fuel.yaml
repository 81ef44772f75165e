course: { viewDistance: 3 }
ride:
  - until: { chat: Voyage over, within: 60s }
expect:
  - sees: { chat: in port }
