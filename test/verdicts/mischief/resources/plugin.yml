name: Mischief
version: '1'
main: mischief.Mischief
api-version: '1.13'
softdepend: [Helper]
commands:
  mischief: {}
