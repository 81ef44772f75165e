import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packageRoot } from '../harness/support/paths.js';
import { scratchFolder } from './helpers.js';

const type = (name, from) => `import type { Other } from '${from}';\n\nexport type ${name} = Other[];\n`;

test.each([
  ['a room that it may not know', 'analysis/a.ts', '../servers/b.js', 'noRestrictedImports'],
  ['another room from the model', 'model/a.ts', '../support/b.js', 'noRestrictedImports'],
  ["an era's insides", 'rider/a.ts', '../eras/legacy/b.js', 'noRestrictedImports'],
  ['a file that imports it back', 'lag/a.ts', './circle.js', 'noImportCycles'],
  ['the model', 'analysis/a.ts', '../model/index.js', undefined],
])('importing a type from %s (%s, %s) breaks the rule %s', async (_, file, from, rule) => {
  const cwd = scratchFolder({ [`harness/${file}`]: type('A', from), 'harness/lag/circle.ts': type('B', './a.js') });
  for (const name of ['biome.json', '.gitignore', 'harness/rooms.jsonc'])
    cpSync(join(packageRoot, name), join(cwd, name));
  const { failed, stderr } = await execa('biome', ['lint'], {
    cwd,
    preferLocal: true,
    localDir: packageRoot,
    reject: false,
  });
  expect([failed, /lint\/\w+\/(\w+)/.exec(stderr)?.[1]]).toEqual([rule !== undefined, rule]);
});
