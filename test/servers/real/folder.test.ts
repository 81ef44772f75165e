import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import nbt from 'prismarine-nbt';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { layOutServer } from '../../../harness/servers/real/folder.js';
import { UsageError } from '../../../harness/support/errors.js';
import { file, scratchFolder } from '../../helpers.js';
import { serverPlan } from './helpers.js';

async function layOut(folder, plugin, rest) {
  const server = join(folder, 'server');
  await layOutServer(server, serverPlan(folder, plugin, rest), [], { bind: '127.0.0.1', version: '1.8.8' });
  return (name) => readFileSync(join(server, name), 'utf8');
}

const level = (data) => gzipSync(nbt.writeUncompressed(nbt.comp({ Data: nbt.comp(data) }, '')));

test("the user's settings win over the tuning, and what keeps the server on loopback wins over them", async () => {
  const folder = scratchFolder();
  const spigot = 'settings: { restart-on-crash: true }\nworld-settings: { default: { max-tick-time: { entity: 5 } } }';
  const read = await layOut(folder, undefined, {
    serverFiles: {
      './server.properties': file(
        folder,
        'a',
        '\uFEFFserver-ip=192.0.2.1\r\nenable-rcon=true\r\ndifficulty=2\r\nmotd=\\',
      ),
      'spigot.yml': file(folder, 'b', Buffer.from(`\uFEFF${spigot}`, 'utf16le')),
    },
  });
  const lines = read('server.properties')
    .replace(/\\\n.*/g, '')
    .split(/\r?\n/);
  expect(Object.fromEntries(lines.map((line) => line.split('=')))).toMatchObject({
    'server-ip': '127.0.0.1',
    'online-mode': 'false',
    'enable-rcon': 'false',
    difficulty: '2',
    'view-distance': '4',
  });
  expect(parse(read('spigot.yml'))).toMatchObject({
    settings: { 'restart-on-crash': false },
    'world-settings': { default: { 'max-tick-time': { entity: 5, tile: 1000 } } },
  });
});

test("a scenario's file wins over the plugin's, and EvenKeel's mode and settings go into its config", async () => {
  const folder = scratchFolder();
  const plugin = {
    mode: 'classic',
    settings: { threshold: 12 },
    files: { 'EvenKeel/config.yml': file(folder, 'a', 'mode: resync\nother: 1') },
    serverFiles: { 'ops.json': file(folder, 'b', 'plugin') },
  };
  const read = await layOut(folder, plugin, { serverFiles: { 'ops.json': file(folder, 'c', 'scenario') } });
  expect(read('ops.json')).toBe('scenario');
  expect(parse(read('plugins/EvenKeel/config.yml'))).toEqual({ mode: 'classic', threshold: 12, other: 1 });
});

test.each(['../out', 'a/../../out', '..\\out', '/out', 'C:out'])('no file is put at %s', async (target) => {
  const folder = scratchFolder();
  await expect(layOut(folder, { serverFiles: { [target]: file(folder, 'a', '') } })).rejects.toThrow(
    "Expected a path inside the server's folder",
  );
  expect(existsSync(join(folder, 'out'))).toBe(false);
});

test('a settings file that is not YAML is refused by its name', async () => {
  const folder = scratchFolder();
  const laidOut = layOut(folder, { serverFiles: { 'bukkit.yml': file(folder, 'a', 'a: [') } });
  await expect(laidOut).rejects.toThrow(/given as bukkit.yml is not valid YAML/);
});

test("a world is copied without its players, and a link in it becomes a copy that can't change the original", async () => {
  const folder = scratchFolder();
  file(folder, 'map/level.dat', level({}));
  file(folder, 'map/playerdata/someone.dat', '');
  file(folder, 'elsewhere/r.0.0.mca', 'blocks');
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'map', 'region'), 'junction');
  const read = await layOut(folder, undefined, { world: join(folder, 'map') });
  expect(read('world/region/r.0.0.mca')).toBe('blocks');
  expect(lstatSync(join(folder, 'server/world/region')).isSymbolicLink()).toBe(false);
  expect(existsSync(join(folder, 'server/world/playerdata'))).toBe(false);
  expect(parse(read('bukkit.yml')).worlds).toBeUndefined();
});

test('a world that links to itself, is too new or is no world is refused', async () => {
  const folder = scratchFolder();
  const world = (name) => layOut(folder, undefined, { world: join(folder, name) });
  file(folder, 'loop/level.dat', level({}));
  symlinkSync(join(folder, 'loop'), join(folder, 'loop', 'again'), 'junction');
  file(folder, 'new/level.dat', level({ DataVersion: nbt.int(169) }));
  await expect(world('loop')).rejects.toThrow('a link to a folder that holds it');
  await expect(world('new')).rejects.toThrow('saved by 1.9 or later');
  await expect(world('none')).rejects.toThrow(UsageError);
});
