name: Regatta
version: "1"
main: regatta.Regatta
api-version: "1.13"
commands:
  regatta:
    usage: /regatta [create NAME Z|tracks|daily|coins|top]
permissions:
  regatta.create:
    default: op
