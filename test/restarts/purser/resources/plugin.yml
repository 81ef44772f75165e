name: Purser
version: 1
main: purser.Purser
api-version: '1.13'
commands:
  purser: {}
