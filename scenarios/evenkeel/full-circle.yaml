description: The rider sails three circles. A position packet that wraps their yaw would make the view flash.
minecraft: "1.8"
plugins: [catch-up]
ride: [{ forward: 2s }, { turn: 360 }, { turn: 360 }, { turn: 360 }, { forward: 6s }]
lag: [{ tps: 20 }, { tps: 5, latency: 500ms }]
expect: { when: { plugin: catch-up }, atMost: { viewKick: 0, jumps: 0 } }
