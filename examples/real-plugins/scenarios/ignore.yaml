description: A player who ignores another still does so after logging in again.
plugins: GriefPrevention
course: { viewDistance: 2 }
# Without this permission, GriefPrevention lets nobody log in twice within a minute.
rider: { name: Alex, permissions: [griefprevention.spam] }
riders: { name: Sam, start: { at: [6.5, 0.5] } }
ride:
  - say: /ignoreplayer Sam
  - until: { chat: now ignoring }
  - reconnect
  - coast: 10s
  - say: /ignoredplayerlist
  - until: { chat: /^Sam$|not ignoring/ }
expect:
  never: { chat: not ignoring anyone }
