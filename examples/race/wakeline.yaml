server: paper@1.21.4
plugin: race
plugins:
  race: { jar: target/Race.jar }
