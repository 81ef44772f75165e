name: OldNames
version: "1"
main: oldnames.OldNames
api-version: "1.13"
