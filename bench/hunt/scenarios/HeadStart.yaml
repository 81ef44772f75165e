course: { viewDistance: 3 }
ride:
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Ping, within: 60s }
  - say: /pong
  - until: { chat: Measured, within: 60s }
