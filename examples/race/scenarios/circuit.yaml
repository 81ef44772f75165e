description: Two racers do three laps, and a freeze of the server costs neither a lap.
minecraft: ">=1.13"
course:
  schematic: { file: ../circuit.schem, at: [-147, -1, -47] }
  lines: { start: [[-6, 2], [6, 2]] }
rider: { name: Alex }
start: { at: [-2, 0.5] }
ride:
  - say: /race start
  - until: { title: Go! }
  - drive: { through: [[-30, 62], [-135, 0], [0, 2]], laps: 3 }
riders:
  - name: Sam
    start: { at: [2, 0.5] }
    latency: 100ms
    ride:
      - say: /race start
      - until: { title: Go! }
      - drive: { through: [[-30, 62], [-135, 0], [0, 2]], laps: 3, pace: 0.85 }
lag:
  - { tps: 20 }
  - { freezes: [{ at: 35s, for: 1.5s }] }
expect:
  - sees:
      - { line: start, times: 4 }
      - { chat: Lap took, times: 3 }
      - { file: Race/records.yml, text: Sam }
      - { item: gold_ingot, count: 1 }
      - { event: RaceFinishEvent, rider: Sam }
  - { when: { freezes: [] }, atMost: { wallTouches: 0 } }
