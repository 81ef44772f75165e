name: Harbour
version: "1"
main: harbour.Harbour
api-version: "1.13"
commands:
  harbour: {}
