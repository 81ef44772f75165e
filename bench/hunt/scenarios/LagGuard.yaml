course: { viewDistance: 3 }
ride:
  - until: { chat: Time is up, within: 60s }
expect:
  - sees: { chat: you were racing }
