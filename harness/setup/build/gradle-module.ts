// Which of a Gradle module's jars is the one for a server, and which tasks build it.
import { inRange } from '../../support/versions.js';
import type { Module } from './module.js';

export interface GradleModule extends Omit<Module, 'jar' | 'otherJars' | 'goals'> {
  /** Such as `:bukkit:`, which comes before the name of a task. Empty for the root, and where it is not known. */
  prefix: string;
  /** By the name of the task that makes each. */
  jars: Record<string, string>;
  /** What `assemble` was told to depend on, as text. */
  assembles: string;
}

/** paperweight's other jars are in Mojang's names, which Paper takes only from 1.20.5 on. */
export function needsReobf(api: string | undefined): boolean {
  return api === undefined || inRange(api, '<1.20.5');
}

export function moduleOf({ prefix, jars, assembles, packs, ...module }: GradleModule): Module {
  const reobf = needsReobf(module.api) || assembles.includes('reobfJar') ? ['reobfJar'] : [];
  const fat = ['shadowJar', ...Object.keys(jars).filter((name) => /^(fat|uber|shaded?)Jar$/i.test(name))];
  const task = [...reobf, ...fat].find((name) => jars[name]) ?? 'jar';
  // Another task may still work on the jar in place, as remappers do.
  const tasks = task === 'jar' ? ['build'] : /remap|obf(?!Jar)|proguard/i.test(assembles) ? [task, 'assemble'] : [task];
  const others = Object.entries(jars).filter(([name]) => name !== task && name !== 'reobfJar');
  return {
    ...module,
    jar: jars[task] ?? `${module.folder}build/libs/*.jar`,
    otherJars: others.map(([, path]) => path),
    goals: tasks.map((name) => prefix + name),
    packs: fat.some((name) => jars[name]) ? packs : [],
  };
}
