description: The rider asks to get out while their connection is stalled, and lands where they asked.
minecraft: "1.8"
plugins: [catch-up]
ride: [{ forward: 5s }, dismount]
lag: { stalls: [{ at: 4500ms, for: 2500ms }] }
expect: { when: { plugin: catch-up }, atMost: { ejectError: 2 } }
