name: Race
version: "1.0"
main: race.RacePlugin
api-version: "1.13"
commands:
  race:
    description: Opens the menu of races, or starts one at once.
    usage: /race [start]
