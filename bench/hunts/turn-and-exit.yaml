description: Under any lag that a hunt tries, catch-up keeps the rider's boat whole and lands them beside it.
minecraft: "1.8"
ride:
  - forward: 5s
  - turn: 90
  - forward: 4s
  - dismount
expect:
  - atMost: { phantomBreaks: 0, forcedDismounts: 0, ejectError: 2 }
