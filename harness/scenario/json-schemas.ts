// The contents of schemas/. A test compares them: after changing a key, run `npx vitest run json-schemas -u`.
import { z } from 'zod';
import type { Era } from '../eras/era.js';
import { eraOf, NEWEST_VERSION } from '../eras/index.js';
import { isMapping } from '../input/collections.js';
import { toJsonSchema } from '../input/reader.js';
import { projectKeys } from './schema/project.js';
import { scenarioKeys } from './schema/scenario.js';

/** Shorter parts read better in place. */
const SHARED_FROM_CHARACTERS = 200;
/** Between them, these versions have every name that a block has had. */
const BLOCK_NAMINGS = ['1.8.8', '1.12.2', '1.13.2', '1.21.4', NEWEST_VERSION];

export function jsonSchemas(): Record<'scenario' | 'project', object> {
  return {
    scenario: describeFile('Wakeline scenario', scenarioKeys('.', { pluginNames: [], era: withAllBlocks() })),
    project: describeFile('Wakeline project file', projectKeys('.')),
  };
}

// An editor does not know which version is ridden.
function withAllBlocks(): Era {
  return { ...eraOf(), blocks: new Map(BLOCK_NAMINGS.flatMap((version) => [...eraOf(version).blocks])) };
}

function describeFile(title: string, keys: Record<string, z.ZodType>): object {
  const definitions: Record<string, unknown> = {};
  const schema = shareItems(toJsonSchema(z.strictObject(keys)), '', definitions) as object;
  return { $schema: 'http://json-schema.org/draft-07/schema#', title, ...schema, definitions };
}

/** Every list may be written as one item, which would spell each item's schema twice, and doubly so inside. */
function shareItems(node: unknown, key: string, definitions: Record<string, unknown>): unknown {
  if (Array.isArray(node)) return node.map((each) => shareItems(each, key, definitions));
  if (!isMapping(node)) return node;
  const shared = Object.fromEntries(
    Object.entries(node).map(([name, each]) => [
      name,
      shareItems(each, name === 'items' || name === 'anyOf' ? key : name, definitions),
    ]),
  );

  const [many, one] = Array.isArray(shared.anyOf) ? shared.anyOf : [];
  const text = JSON.stringify(one ?? null);
  if (text.length < SHARED_FROM_CHARACTERS || JSON.stringify(many?.items) !== text) return shared;
  const free = (name: string): boolean => !definitions[name] || JSON.stringify(definitions[name]) === text;
  let name = `${key}Item`;
  for (let count = 2; !free(name); count++) name = `${key}Item${count}`;
  definitions[name] = one;
  const item = { $ref: `#/definitions/${name}` };
  return { ...shared, anyOf: [{ ...many, items: item }, item] };
}
