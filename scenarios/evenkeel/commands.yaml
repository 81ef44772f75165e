name: evenkeel-commands
description: Every command and setting of EvenKeel and of LessLaggyBoats, from the console, in the middle of a ride.
minecraft: "1.8"
plugins: [catch-up]
ride:
  - forward: 3s
  - command: { run: showlag, reply: ticks per second }
  - command: { run: llb lag, reply: ticks per second }
  - command: { run: listboats, reply: Tracking 1 boat. }
  - command: { run: boats, reply: ridden by }
  - command: { run: llb list, reply: offset 0. }
  - command: { run: llb BOATS, reply: ridden by }
  - command: { run: evenkeel, reply: /evenkeel set SETTING VALUE }
  - command: { run: evenkeel help, reply: /evenkeel record }
  - command: { run: llb sail, reply: There is no command "sail". }
  - command: { run: lesslaggyboats config, reply: "teleport-distance-threshold: 3.0" }

  - command: { run: llb set teleport-distance-threshold 6, reply: is now 6.0. }
  - command: { run: llb set teleport-distance-threshold abc, reply: not "abc". It stays 6.0. }
  - command: { run: llb set teleport-during-travel false, reply: is now false. }
  - command: { run: llb set teleport-upon-exit false, reply: is now false. }
  - command: { run: llb set track-unoccupied-boats false, reply: is now false. }
  - command: { run: llb SET Nanoseconds TRUE, reply: nanoseconds is now true. }
  - command: { run: evenkeel set region-size 4096, reply: is now 4096. }
  - command: { run: evenkeel set region-origin-x 2000, reply: is now 2000.0. }
  - command: { run: evenkeel set region-origin-z -2000, reply: is now -2000.0. }
  - command: { run: evenkeel set speed 2, reply: There is no setting "speed". }
  - command: { run: evenkeel set mode fast, reply: It stays catch-up. }
  - command: { run: evenkeel set mode classic, reply: mode is now classic. }
  - command: { run: llb reload, reply: runs as classic. }
  - command: { run: llb config, reply: "teleport-distance-threshold: 6.0" }
  - command: { run: evenkeel set mode catch-up, reply: mode is now catch-up. }

  - command: { run: llb disable, reply: EvenKeel is disabled. }
  - forward: 1s
  - command: { run: llb list, reply: Tracking 0 boats. }
  - command: { run: llb enable, reply: EvenKeel is enabled. }
  - forward: 4s
  - dismount
lag: [{ tps: 10 }]
expect:
  - atMost: { finalDivergence: 2, ejectError: 1.5, halfUnsits: 0, forcedDismounts: 0 }
