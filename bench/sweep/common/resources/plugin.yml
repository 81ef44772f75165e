name: Sweep
version: 1
api-version: "1.21"
main: sweep.Sweep
