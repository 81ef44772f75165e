name: evenkeel-permissions
description: A rider may use each of LessLaggyBoats' commands with its own permission, and with no other.
minecraft: "1.8"
plugins: [catch-up]
# Spigot kicks a player who sends more than ten commands at once, or then more than one a second.
ride:
  - command: { run: showlag, as: rider, reply: You need the permission lesslaggyboats.showlag }
  - command: { run: showlag, as: rider, permissions: [lesslaggyboats.showlag], reply: ticks per second }
  - command:
      run: listboats
      as: rider
      permissions: [lesslaggyboats.showlag, lesslaggyboats.manageplugin]
      reply: You need the permission lesslaggyboats.listboats
  - command: { run: listboats, as: rider, permissions: [lesslaggyboats.listboats], reply: ridden by }
  - command: { run: boats, as: rider, permissions: [lesslaggyboats.listboats], reply: ridden by }
  - command:
      run: llb disable
      as: rider
      permissions: [lesslaggyboats.showlag, lesslaggyboats.listboats, evenkeel.record]
      reply: You need the permission lesslaggyboats.manageplugin
  - forward: 4s
  - command: { run: evenkeel set mode resync, as: rider, reply: You need the permission lesslaggyboats.manageplugin }
  - command: { run: evenkeel help, as: rider, reply: You need the permission lesslaggyboats.manageplugin }
  - command: { run: evenkeel help, as: rider, permissions: [evenkeel.record], reply: /evenkeel record }
  - command:
      run: lesslaggyboats config
      as: rider
      permissions: [lesslaggyboats.manageplugin]
      reply: EvenKeel is enabled, and runs as catch-up.
  - command: { run: llb reload, as: rider, permissions: [lesslaggyboats.manageplugin], reply: EvenKeel is reloaded }
  - forward: 2s
  - dismount
lag: [{ tps: 20 }]
expect:
  - atMost: { ejectError: 1.5, halfUnsits: 0, forcedDismounts: 0 }
