course: { viewDistance: 3 }
ride:
  - until: { chat: faster boat, within: 60s }
  - say: /accept
  - until: { chat: Noted, within: 60s }
