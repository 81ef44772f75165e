name: Hoarder
version: 1
api-version: "1.13"
main: hoarder.Hoarder
