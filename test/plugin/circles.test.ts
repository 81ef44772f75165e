import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { packageRoot } from '../../harness/support/paths.js';

test.each(['agent', 'probe'])('no packages of the %s import each other in a circle', (module) => {
  const imports = new Map();
  for (const file of globSync('**/*.java', { cwd: join(packageRoot, 'plugin', module), absolute: true })) {
    const source = readFileSync(file, 'utf8');
    const [, own] = /^package (.+);/m.exec(source);
    const others = [...source.matchAll(/^import (?:static )?(wakeline[a-z.]+)\.[A-Z]/gm)].map(([, name]) => name);
    imports.set(own, [...(imports.get(own) ?? []), ...others.filter((name) => name !== own)]);
  }
  expect(imports.size).toBeGreaterThan(5);
  const isLeaf = (name) => !imports.get(name).some((other) => imports.has(other));
  for (let leaf = [...imports.keys()].find(isLeaf); leaf; leaf = [...imports.keys()].find(isLeaf)) imports.delete(leaf);
  expect([...imports.keys()]).toEqual([]);
});
