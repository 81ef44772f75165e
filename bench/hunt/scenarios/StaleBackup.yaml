course: { viewDistance: 3 }
ride:
  - until: { chat: The race is over, within: 60s }
expect:
  - sees: { file: StaleBackup/standings.txt, text: final }
