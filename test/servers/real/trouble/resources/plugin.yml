name: Trouble
version: "1"
main: trouble.Trouble
api-version: "1.13"
commands:
  trouble: {}
