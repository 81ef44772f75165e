description: An honest rider at full speed on blue ice is never set back.
minecraft: ">=1.13"
course:
  blocks: [{ block: blue_ice, from: [-6, -1, -6], to: [6, -1, 900] }]
ride: { forward: 10s }
expect: { atMost: { setbacks: 0 } }
