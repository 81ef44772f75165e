import { expect, test } from 'vitest';
import { z } from 'zod';
import { jsonSchemas } from '../../harness/scenario/json-schemas.js';

const schemas = jsonSchemas();

test.each(['scenario', 'project'])('schemas/%s.schema.json is current', async (kind) => {
  await expect(`${JSON.stringify(schemas[kind], null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${kind}.schema.json`);
});

test('every key has a description for editors to show', () => {
  const bare = [];
  JSON.stringify(schemas, (key, value) => {
    if (key === 'properties') bare.push(...Object.keys(value).filter((name) => !value[name].description));
    return value;
  });
  expect(bare).toEqual([]);
});

test.each([
  [{ ride: [{ forward: '5s' }, 'dismount'], lag: { tps: 10 } }, true],
  [{ lag: { tps: 10 } }, false],
  [{ ride: [{ forward: 5 }] }, false],
  [{ ride: ['dismount'], lag: [{ tps: 0 }] }, false],
  [{ ride: ['dismount'], expect: [{ atMost: { divergence: 1 } }] }, false],
  [{ ride: ['dismount'], course: { blocks: [{ block: 'cheese', from: [5, 5], to: [6, 6] }] } }, false],
])('an editor judges %j valid: %s', (scenario, valid) => {
  expect(z.fromJSONSchema(schemas.scenario).safeParse(scenario).success).toBe(valid);
});
