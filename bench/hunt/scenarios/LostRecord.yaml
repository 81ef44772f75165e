course: { viewDistance: 3 }
ride:
  - until: { chat: 'record: ', within: 90s }
  - until: { serverTicks: 180, within: 90s }
expect:
  - sees: { chat: New record, times: [0, 1] }
hunt:
  crashes: { most: 1 }
