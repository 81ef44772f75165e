name: Beacon
version: "1"
main: beacon.Beacon
api-version: "1.13"
commands:
  beacon: {}
