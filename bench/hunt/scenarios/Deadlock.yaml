course: { viewDistance: 3 }
ride:
  - coast: 4s
  - say: /pay
  - until: { chat: Paid, within: 60s }
