server: paper@26.1.2
plugin: race
plugins:
  race: { jar: target/Race.jar }
