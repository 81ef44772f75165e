course: { viewDistance: 3 }
ride:
  - until: { chat: Your purse holds, within: 60s }
  - coast: 2s
  - say: /earn
  - until: { chat: Earned, within: 60s }
  - reconnect: { after: 2s }
  - until: { chat: Your purse holds, within: 60s }
expect:
  - sees: { chat: Your purse holds 10 }
