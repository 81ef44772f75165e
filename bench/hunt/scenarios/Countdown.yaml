course: { viewDistance: 3 }
ride:
  - until: { chat: /Go!|called off/, within: 60s }
expect:
  - sees: { chat: Go! }
