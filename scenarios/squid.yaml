description: Any entity is solid to a boat. The rider passes well clear of a squid, which a lagging server's boat runs into.
course:
  entities:
    - { entity: squid, at: [-25, 37] }
    - { entity: boat, at: [-25, 35] }
ride:
  - forward: 11s
  - face: 90
  - forward: 12s
  - dismount
lag: [{ tps: 20 }, { tps: 10 }]
