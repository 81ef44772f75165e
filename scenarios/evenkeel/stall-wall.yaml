description: The rider turns from a wall while their connection is stalled. A server that sails on without them hits it.
minecraft: "1.8"
plugins: [catch-up]
course: { blocks: [{ block: stone, from: [-20, 30], to: [20, 30] }] }
ride: [{ forward: 3s }, { face: 180 }, { forward: 6s }]
lag: { stalls: [{ at: 2500ms, for: 3s }] }
expect:
  - { when: { plugin: catch-up }, atMost: { breaks: 0, jumps: 0 } }
