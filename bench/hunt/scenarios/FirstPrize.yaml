course: { viewDistance: 3 }
ride:
  - forward: 1s
  - until: { chat: Judged, within: 60s }
  - until: { chat: Judged, within: 60s }
expect:
  - sees: { chat: prize paid, times: 1 }
