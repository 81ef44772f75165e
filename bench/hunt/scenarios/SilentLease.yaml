course: { viewDistance: 3 }
ride:
  - until: { chat: Scores, within: 60s }
expect:
  - sees: { chat: Scores written }
