name: Trouble
version: "1"
main: trouble.Trouble
commands:
  trouble: {}
