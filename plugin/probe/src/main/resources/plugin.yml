name: WakelineProbe
version: '1'
main: wakeline.probe.ProbePlugin
description: Throttles the server, builds courses and reports every tick to Wakeline. Inert on any other server.
load: STARTUP
