name: EvenKeel
version: 0.1.0
main: dev.wakeline.evenkeel.bukkit.EvenKeelPlugin
# Servers before 1.13 ignore this.
api-version: '1.13'
description: Keeps a boat where its rider sees it, however the server lags.
# If it is installed, it loads first and keeps its commands, and EvenKeel stands down.
softdepend: [LessLaggyBoats]

commands:
  evenkeel:
    description: Manages EvenKeel. See /evenkeel help.
  lesslaggyboats:
    description: The same as /evenkeel.
    aliases: [llb]
  showlag:
    description: Shows the server's ticks per second.
  listboats:
    description: Lists the boats that are tracked.
    aliases: [boats]

permissions:
  lesslaggyboats.manageplugin:
    description: Use /evenkeel and /llb, apart from recording.
    default: op
  lesslaggyboats.showlag:
    description: Use /showlag.
    default: op
  lesslaggyboats.listboats:
    description: Use /listboats.
    default: op
  evenkeel.record:
    description: Record any player's ride to a file on the server.
    default: op
