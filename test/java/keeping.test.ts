import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ScratchSpace } from '../../harness/java/scratch-space.js';
import { eventually, scratchFolder } from '../helpers.js';

async function keep(idleMs) {
  const place = new ScratchSpace();
  const record = join(scratchFolder(), 'record');
  const program = { command: process.execPath, args: ['-e', 'setInterval(() => console.log("alive"), 20)'] };
  await new Promise((resolve) => place.run(program, resolve));
  await place.keep({ record, idleMs });
  writeFileSync(record, '');
  return { folder: place.folder, record };
}

test('a kept program goes to the first who calls, can be kept again, and ends with its last owner', async () => {
  const { folder, record } = await keep(60_000);
  const first = new ScratchSpace(folder);
  expect(await new Promise((resolve) => first.follow(resolve))).toBe('alive');
  expect(await new ScratchSpace(folder).follow(() => {})).toMatchObject({ ok: false });
  await first.keep({ record, idleMs: 60_000 });
  const second = new ScratchSpace(folder);
  expect(await new Promise((resolve) => second.follow(resolve))).toBe('alive');
  await second.close();
  expect([folder, record].filter(existsSync)).toEqual([]);
});

test('one that nobody calls ends by itself, and leaves nothing', async () => {
  const { folder, record } = await keep(500);
  await eventually(() => expect([folder, record].filter(existsSync)).toEqual([]));
});
