name: Doorman
version: "1"
main: doorman.Doorman
api-version: "1.13"
commands:
  doorman: {}
