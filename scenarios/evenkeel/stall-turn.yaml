description: The rider turns round while their connection is stalled. The server's boat waits, and then takes the same turn.
minecraft: "1.8"
plugins: [catch-up]
ride: [{ forward: 3s }, { face: 180 }, { forward: 9s }]
lag: { stalls: [{ at: 2800ms, for: 1s }] }
expect: { when: { plugin: catch-up }, atMost: { jumps: 0 } }
