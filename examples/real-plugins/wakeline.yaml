# Put the plugins' jars into libs/, under these names.
server: paper@1.21.4
plugins:
  GriefPrevention: libs/GriefPrevention.jar
  LuckPerms:
    jar: libs/LuckPerms.jar
    prepare: { reach: [repo1.maven.org:443] }
  TimingSystem:
    jar: libs/TimingSystem.jar
    with: [libs/WorldEdit.jar]
