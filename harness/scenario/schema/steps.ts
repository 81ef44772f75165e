import { z } from 'zod';
import { isMapping, list, readKeys } from '../../input/collections.js';
import { existing } from '../../input/paths.js';
import { reader, refine } from '../../input/reader.js';
import { findWord, show, suggest } from '../../input/words.js';
import type { Step } from '../../model/index.js';
import { type RideHandles, STEPS } from '../../steps/index.js';

type Typed = { [Kind in keyof typeof STEPS]: (typeof STEPS)[Kind]['typed'] };
/** The steps that need no value. */
type Bare = { [Kind in keyof Typed]: true extends z.input<Typed[Kind]> ? Kind : never }[keyof Typed];
type StepInput =
  | Bare
  | ((handles: RideHandles) => unknown)
  | { [Kind in keyof Typed]: Record<Kind, z.input<Typed[Kind]>> }[keyof Typed];

const anyStep = Object.fromEntries(Object.entries(STEPS).map(([name, { typed }]) => [name, typed.optional()]));
const kinds = Object.keys(STEPS);
const BARE = kinds.filter((kind) => anyStep[kind]?.safeParse(null).success) as Bare[];

export const step = reader(
  z.union([z.enum(BARE), z.strictObject(anyStep).meta({ minProperties: 1, maxProperties: 1 })]),
  (value, reading): Step => {
    if (typeof value === 'function') return reading.read(STEPS.code.typed, value) as Step;
    if (typeof value === 'string') {
      const kind = findWord(value, BARE);
      return kind ? { kind } : reading.refuse(complaintAbout(value));
    }
    if (!isMapping(value) || Object.keys(value).length === 0) {
      return reading.refuse(`Expected a step such as "forward: 5s", but got ${show(value)}.`);
    }
    const [first, second] = Object.entries(readKeys(anyStep, value, reading, 'step'));
    if (second) reading.refuse(`${first?.[0]} and ${second[0]} are in one step. Start each step with "- ".`);
    return first?.[1] as Step;
  },
) as z.ZodType<Step, StepInput>;

/** Paths are relative to `folder`. */
export function steps(folder: string): z.ZodType<Step[], StepInput | StepInput[]> {
  return refine(list(step, { min: 1 }), (all, { read }) =>
    all.map((each, index) => {
      if (each.kind !== 'code' || !each.source) return each;
      const file = read(existing('file', folder), each.source.file, index, 'code') ?? '';
      return { ...each, source: { ...each.source, file } };
    }),
  );
}

function complaintAbout(typed: string): string {
  const [, word = typed, rest] = /^([a-z]+)[\s:=]+(.+)$/i.exec(typed) ?? [];
  const kind = findWord(word, kinds);
  if (!kind) return `Unknown step ${show(typed)}. ${suggest(word, kinds)}`;
  if (findWord(kind, BARE)) return anyStep[kind]?.safeParse(typed).error?.issues[0]?.message ?? '';
  return `${kind} needs a colon, a space and a value. Write "- ${kind}: ${rest?.slice(0, 60) ?? '...'}".`;
}
