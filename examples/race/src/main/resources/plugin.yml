name: Race
version: "1.0"
main: race.RacePlugin
api-version: "1.13"
commands:
  race:
    description: Opens the menu of races, starts one at once, or tells your best lap.
    usage: /race [start|record]
