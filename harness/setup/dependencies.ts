// Whether each set-up holds all the plugins that its plugins depend on.
import { listOr } from '../input/words.js';
import { readArchive } from '../java/archive.js';
import { pluginNameOf } from '../java/plugin-jar.js';
import type { PluginSetup } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { inRange } from '../support/versions.js';
import { type Descriptor, readDescriptor } from './descriptor.js';

/** Throws with a line for each plugin that lacks one. `version` is the game's. */
export async function checkDependencies(setups: PluginSetup[], version: string): Promise<string> {
  const problems: string[] = [];
  const met = new Set<string>();
  for (const setup of setups) {
    const plugins = await Promise.all(jarsOf(setup).map((jar) => descriptorOf(jar, version)));
    const names = plugins.flatMap(({ name, provides }) => [name, ...provides]);
    for (const { name, depends } of plugins) {
      const missing = depends.filter((each) => !names.includes(each));
      for (const each of depends) met.add(each);
      if (missing.length === 0) continue;
      const jars = missing.map((each) => `libs/${each}.jar`).join(', ');
      problems.push(
        `${name} depends on ${listOr(missing).replace(' or ', ' and ')}, which the set-up ${setup.name} lacks. ` +
          `Add ${missing.length > 1 ? 'their jars' : 'its jar'} to that set-up's with, such as with: [${jars}].`,
      );
    }
  }
  if (problems.length > 0) throw new UsageError(problems.join('\n'));
  return met.size > 0 ? `All that they depend on is there: ${[...met].join(', ')}.` : 'They depend on no other.';
}

/** A jar that `files` puts straight into plugins/ is loaded like those of `with`. */
function jarsOf({ jar, with: others, files }: PluginSetup): string[] {
  const placed = Object.entries(files).flatMap(([target, source]) => (/^[^/]+\.jar$/i.test(target) ? source : []));
  return [jar ?? [], others, placed].flat();
}

/** Of a jar that has both, Paper reads paper-plugin.yml from 1.19.4 on. */
async function descriptorOf(jar: string, version: string): Promise<Descriptor> {
  const order = ['plugin.yml', 'paper-plugin.yml'];
  if (inRange(version, '>=1.19.4')) order.reverse();
  const { texts } = await readArchive(jar, (name) => order.includes(name), "a Bukkit plugin's jar");
  const text = order.map((name) => texts[name]).find((each) => each !== undefined);
  return { ...readDescriptor(text ?? ''), name: await pluginNameOf(jar) };
}
