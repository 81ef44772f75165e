description: No time is recorded that a boat cannot ride. Flat out, this sprint takes a little over 3 s.
plugins: TimingSystem
course:
  viewDistance: 4
  blocks: { block: blue_ice, from: [-6, -1, -6], to: [6, -1, 260] }
prepare:
  ride:
    - say: /trackedit create boat Sprint
    - coast: 1s
    - say: //pos1 -6,{surface-1},5
    - say: //pos2 6,{surface+3},10
    - say: /trackedit region start
    - coast: 1s
    - say: //pos1 -6,{surface-1},50
    - say: //pos2 6,{surface+3},60
    - say: /trackedit region checkpoint
    - coast: 1s
    - say: //pos1 -6,{surface-1},100
    - say: //pos2 6,{surface+3},110
    - say: /trackedit region end
    - coast: 1s
    - say: /trackedit open
    - coast: 1s
rider: { name: Alex }
ride:
  - forward: 1s
  - until: { log: Alex finished Sprint, within: 30s }
expect:
  never: { log: '/finished Sprint with a time of 0?[0-2]\./' }
