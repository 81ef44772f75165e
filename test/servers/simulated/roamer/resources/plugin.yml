name: Roamer
version: "1"
main: roamer.Roamer
api-version: "1.13"
commands:
  roam: {}
