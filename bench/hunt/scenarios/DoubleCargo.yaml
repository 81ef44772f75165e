minecraft: '>=1.19'
course: { viewDistance: 3 }
start: { boat: oak_chest_boat }
ride:
  - until: { chat: Loaded, within: 60s }
  - forward: 2s
  - say: /unload
  - coast: 2.5s
  - say: /abandon
  - until: { chat: The hold is empty, within: 60s }
  - until: { chat: The hold is empty, within: 60s }
expect:
  - atMost: { extraItems: 0 }
