settings:
  allow-end: false
  warn-on-overload: false
  connection-throttle: -1
worlds:
  world:
    generator: WakelineProbe
