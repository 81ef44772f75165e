name: Caller
version: '1'
main: caller.Caller
api-version: '1.13'
commands:
  note: {}
