description: The boat is moved to just behind its rider, whom the client moves only after the boat's next tick. It must not hit them and stall.
minecraft: "1.8"
plugins: [catch-up]
ride: [{ forward: 4s }, { teleport: [0.5, 18.2] }, { forward: 8s }]
lag: { tps: 20 }
expect: { atMost: { jumps: 0, finalDivergence: 1 } }
