import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { openBridge } from '../../../../../harness/eras/legacy/embedded/bridge/host.js';
import { Jvm } from '../../../../../harness/eras/legacy/embedded/bridge/jvm.js';
import { Game } from '../../../../../harness/eras/legacy/embedded/game.js';
import { buildPlugin } from '../../../../../harness/java/build.js';
import { findJdk } from '../../../../../harness/java/jdk.js';
import { RunError } from '../../../../../harness/support/errors.js';

function context(settings = {}) {
  const said = { log: [], exception: [] };
  return {
    said,
    game: new Game({ log() {}, crash() {} }),
    clock: { now: () => 0 },
    plugin: { mode: 'classic', settings },
    log: (line) => said.log.push(line),
    exception: (message) => said.exception.push(message),
  };
}

async function open() {
  const host = await openBridge(undefined);
  onTestFinished(() => host.close());
  return host;
}

test('rides that share the JVM, even at once, each have a plugin of their own', async () => {
  const host = await open();
  const [first, second] = await Promise.all([host.load(context()), host.load(context({ nanoseconds: true }))]);
  await first.command(null, 'llb set teleport-distance-threshold 9');
  const [one, two] = await Promise.all([first, second].map((plugin) => plugin.command(null, 'llb config')));
  expect(one).toEqual(expect.arrayContaining(['teleport-distance-threshold: 9.0', 'nanoseconds: false']));
  expect(two).toEqual(expect.arrayContaining(['teleport-distance-threshold: 3.0', 'nanoseconds: true']));
});

test("a command may hold any text, and one that is not EvenKeel's is passed over", async () => {
  const plugin = await (await open()).load(context());
  expect(await plugin.command(null, 'llb set mode é\tdone\n⛵')).toEqual([expect.stringContaining('not "é done ⛵"')]);
  expect(await plugin.command(null, 'sail')).toBeNull();
});

test('an exception in Java is reported, and the plugin goes on', async () => {
  const ride = context();
  const plugin = await (await open()).load(ride);
  expect(await plugin.handOff({ handle: 'no number' }, { name: 'sea' }, { x: 0, y: 0, z: 0 })).toBe(false);
  expect(ride.said.exception).toEqual([expect.stringContaining('NumberFormatException')]);
  expect(await plugin.command(null, 'boats')).toEqual(['Tracking 0 boats.']);
});

test('a ride that has lost its JVM fails, and the next gets a new one', async () => {
  const host = await open();
  const lost = await host.load(context());
  await host.close();
  await expect(lost.tick()).rejects.toThrow(RunError);
  expect(await (await host.load(context())).command(null, 'boats')).toHaveLength(1);
});

test('a process that dies, hangs or does not exist ends in a named error', async () => {
  const fake = (script, ms) => new Jvm(process.execPath, ['-e', script], ms).exchange([['tick']]);
  await expect(fake('console.error("Out of memory"); process.exit(7)')).rejects.toThrow(/status 7.*\nOut of memory/);
  await expect(fake('setInterval(() => {}, 1000)', 300)).rejects.toThrow('gave no answer for 0.3 s');
  await expect(new Jvm('no-such-java', []).exchange([['tick']])).rejects.toThrow('could not be started');
});

test("the JVM ends when its parent's pipe closes", async () => {
  const jdk = await findJdk();
  const options = ['-cp', await buildPlugin('bridge', jdk), 'dev.wakeline.evenkeel.bridge.Bridge'];
  expect((await execa(jdk.java, options, { input: 'ride\t1\n' })).exitCode).toBe(0);
});
