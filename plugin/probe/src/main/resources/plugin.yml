name: WakelineProbe
version: '1'
main: wakeline.probe.ProbePlugin
description: Throttles the server, builds courses and reports every tick to Wakeline. Inert on any other server.
load: STARTUP
# Without this, servers from 1.13 on spend seconds on their support for older plugins. Older ones ignore it.
api-version: '1.13'
