import { expect, test } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import { javaNeedOf } from '../../../harness/servers/real/java-need.js';
import { file, scratchFolder } from '../../helpers.js';
import { bundle, zip } from './helpers.js';

function needOfSpigot(version, more = {}) {
  const name = `spigot-${version}-R0.1-SNAPSHOT.jar`;
  const entries = { ...bundle('org.bukkit.craftbukkit.Main', `0 *${name}`), [`META-INF/versions/${name}`]: zip(more) };
  return javaNeedOf(readServer(file(scratchFolder(), 'server.jar', zip(entries))), version);
}

test.each([
  ['1.18.2', 17, 18],
  ['1.19.4', 17, 20],
  ['1.20.4', 17, 22],
  ['1.20.6', 21, 22],
  ['1.21.3', 21, 23],
])('Spigot %s takes Java %i to %i, and Paper any later one too', async (version, least, most) => {
  expect(await needOfSpigot(version)).toMatchObject({ least, most });
  expect(await javaNeedOf({ kind: 'paper', version }, version)).toMatchObject({ least, most: undefined });
});

test("the limit in Spigot's own jar wins", async () => {
  const main = { 'org/bukkit/craftbukkit/Main.class': '\0). Only up to Java 24 is supported.' };
  expect(await needOfSpigot('1.21.8', main)).toMatchObject({ least: 21, most: 24 });
});
