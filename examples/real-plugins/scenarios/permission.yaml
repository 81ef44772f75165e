description: A player who was given a permission still has it after logging in again.
plugins: LuckPerms
course: { viewDistance: 2 }
rider: { name: Alex }
ride:
  - command: lp user Alex permission set minecraft.command.seed
  - until: { log: Set minecraft.command.seed to true }
  - reconnect
  - coast: 10s
  - say: /seed
  - until: { chat: /Seed|Unknown/ }
expect:
  never: { chat: Unknown or incomplete command }
