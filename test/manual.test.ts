// The manual's commands and examples, run as a reader would.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa, execaNode } from 'execa';
import { expect, test } from 'vitest';
import { createProgram } from '../harness/cli/program.js';
import { packageRoot } from '../harness/support/paths.js';
import { scratchFolder, wakeline } from './helpers.js';

const pages = [
  'README.md',
  ...readdirSync(join(packageRoot, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(packageRoot, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n([^]+?)\`\`\``, 'g'))].map(([, text]) => text);
const linesOf = (page) =>
  blocks(page, 'sh').flatMap((text) =>
    text
      .trim()
      .split('\n')
      .map((line) => line.replace(/\s+#.*/, '')),
  );
const commandsOf = (page) =>
  linesOf(page).flatMap((line) => {
    const [, args] = /^npx wakeline (.+)/.exec(line.replace(/^npm run scenarios( --)?/, 'npx wakeline run')) ?? [];
    return args ? [args.split(/\s+/)] : [];
  });
const needsRealServer = (args) => args.some((word) => ['--server', '--accept-eula'].includes(word));

/** A project with Wakeline installed, and short scenarios under the names that the pages use. */
function project(files) {
  const cwd = scratchFolder({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageRoot, join(cwd, 'node_modules', 'wakeline'), 'junction');
  symlinkSync(
    realpathSync(join(packageRoot, 'node_modules', 'vitest')),
    join(cwd, 'node_modules', 'vitest'),
    'junction',
  );
  const scenario = join('scenarios', 'crossings', 'view-kick.yaml');
  cpSync(join(packageRoot, scenario), join(cwd, scenario));
  return cwd;
}

test.each(pages.filter((page) => commandsOf(page).length > 0))('the commands of %s work', async (page) => {
  const cwd = project();
  const readsARun = commandsOf(page).some(([name]) => ['report', 'compare'].includes(name));
  if (readsARun) await wakeline(['run', 'view-kick', '--plugin', 'none'], { cwd });
  for (const args of commandsOf(page)) {
    const command = createProgram().commands.find((each) => each.name() === args[0]);
    expect(command.parseOptions(args.slice(1)).unknown, args.join(' ')).toEqual([]);
    if (needsRealServer(args)) continue;
    const { exitCode, all } = await wakeline(args, { cwd, all: true });
    expect(exitCode, `${args.join(' ')}\n${all}`).toBe(0);
  }
});

test('every npm script, page and heading that the manual names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  for (const page of pages) {
    for (const [, name] of read(page).matchAll(/npm run (?:-s )?([\w:-]+)/g))
      expect(scripts, page).toHaveProperty([name]);
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(join(packageRoot, target)), `${page} links to ${target}`).toBe(true);
      if (!anchor) continue;
      const headings = [...read(target).matchAll(/^#+ (.+)/gm)].map(([, text]) =>
        text
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
      expect(headings, `${page} links to ${target}`).toContain(anchor);
    }
  }
});

test("the manual's table is what its command prints", async () => {
  const [, args] = /`npm run scenarios -- (.+)` prints/.exec(read('docs/reports.md'));
  const { stdout } = await wakeline(['run', ...args.split(' '), '--output', scratchFolder()], {
    cwd: packageRoot,
  });
  expect(stdout).toContain(blocks('docs/reports.md', 'text')[0]);
});

test('the example of the API runs', async () => {
  const cwd = project({ 'example.js': blocks('docs/your-plugin.md', 'js')[0] });
  const { stdout } = await execaNode('example.js', { cwd, env: { WAKELINE_SERVER: 'embedded', NO_COLOR: '1' } });
  expect(stdout).toMatch(/^0 2\d\.\d+$/);
});

test('the example of a Vitest test passes', async () => {
  const cwd = project({ 'example.test.ts': blocks('docs/your-plugin.md', 'ts').at(-1) });
  const vitest = join('node_modules', 'vitest', 'vitest.mjs');
  const { stdout } = await execa(process.execPath, [vitest, 'run'], {
    cwd,
    env: { WAKELINE_SERVER: 'embedded', NO_COLOR: '1' },
  });
  expect(stdout).toMatch(/Tests +1 passed/);
});
