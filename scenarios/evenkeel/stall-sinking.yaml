description: In a long stall the boat runs off the chunks that the rider has, and falls. It is put back once, when the stall ends.
minecraft: "1.8"
plugins: [catch-up]
course: { viewDistance: 3 }
ride: { forward: 32s }
lag: { stalls: [{ at: 2s, for: 10s }] }
# With no plugin it falls 58 blocks.
expect: { when: { plugin: catch-up }, atMost: { maxSink: 58, jumps: 1, finalDivergence: 1 } }
