course: { viewDistance: 3 }
ride:
  - coast: 2s
  - say: /claim
  - coast: 1s
  - say: /claim
  - until: { chat: Claim, within: 60s }
  - until: { chat: Claim, within: 60s }
expect:
  - sees: { chat: Claim paid, times: 1 }
