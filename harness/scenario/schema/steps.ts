import { z } from 'zod';
import { isMapping, mapping, readKeys, shortOrFull } from '../input/collections.js';
import { reader, refine } from '../input/reader.js';
import { choice, command, duration, line, number, toBoolean } from '../input/scalars.js';
import { findWord, show, suggest } from '../input/words.js';
import { MAX_RIDE_MS } from '../limits.js';
import type { Step } from '../types.js';
import { heading, spot } from './places.js';
import { permissions } from './players.js';

const BARE = ['dismount', 'reconnect'] as const;

const timed = (kind: 'forward' | 'back' | 'coast') => refine(duration(1, MAX_RIDE_MS), (ms): Step => ({ kind, ms }));

const bare = (kind: (typeof BARE)[number]) =>
  reader(
    z.literal(true),
    (value, { refuse }): Step =>
      value === null || toBoolean(value) ? { kind } : refuse(`${kind} takes no value. Write "- ${kind}".`),
  );

const teleport = refine(
  shortOrFull(
    spot,
    mapping({
      to: spot.describe('Where to, as [x, z].'),
      world: choice('world', ['same', 'other']).prefault('same').describe('other is a second sea, or back from it.'),
    }),
  ),
  (given): Step =>
    Array.isArray(given)
      ? { kind: 'teleport', to: given, otherWorld: false }
      : { kind: 'teleport', to: given.to, otherWorld: given.world === 'other' },
);

const commandStep = refine(
  shortOrFull(
    command,
    mapping({
      run: command.describe("The command. {rider} stands for the rider's name."),
      as: choice('sender', ['console', 'rider']).prefault('console').describe('Who sends it.'),
      permissions: permissions.prefault([]).describe('What the rider holds for this command, besides their own.'),
      reply: line.optional().describe('Text that the reply must contain.'),
    }),
  ),
  (given, { refuse }): Step => {
    if (typeof given === 'string') return { kind: 'command', command: given, as: 'console', permissions: [] };
    const { run, ...rest } = given;
    if (rest.as === 'console' && rest.permissions.length > 0) {
      return refuse('The console needs no permissions. Add as: rider, or remove them.', 'permissions');
    }
    return { kind: 'command', command: run, ...rest };
  },
);

const STEPS = {
  forward: timed('forward').describe('Hold the forward key for so long.'),
  back: timed('back').describe('Hold the back key for so long.'),
  coast: timed('coast').describe('Hold no key for so long.'),
  face: refine(heading, (to): Step => ({ kind: 'face', heading: to })).describe('Look along this heading at once.'),
  turn: refine(number(-36_000, 36_000), (degrees): Step => ({ kind: 'turn', degrees })).describe(
    'Turn by so many degrees, 3 a tick, with forward held.',
  ),
  goto: refine(spot, (to): Step => ({ kind: 'goto', to })).describe('Steer to [x, z] by the boat that is shown.'),
  teleport: teleport.describe('Have the server move the ridden boat to [x, z].'),
  command: commandStep.describe('Run a command, from the console unless it says otherwise.'),
  dismount: bare('dismount').describe('Leave the boat.'),
  reconnect: bare('reconnect').describe('Log out and in again.'),
};
type Steps = typeof STEPS;
type StepInput = (typeof BARE)[number] | { [Kind in keyof Steps]: Record<Kind, z.input<Steps[Kind]>> }[keyof Steps];

const anyStep = z.object(STEPS).partial().shape;
const kinds = Object.keys(STEPS);

export const step = reader(
  z.union([z.enum(BARE), z.strictObject(anyStep).meta({ minProperties: 1, maxProperties: 1 })]),
  (value, reading): Step => {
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

function complaintAbout(typed: string): string {
  const [, word = typed, rest] = /^([a-z]+)[\s:=]+(.+)$/i.exec(typed) ?? [];
  const kind = findWord(word, kinds);
  if (!kind) return `Unknown step ${show(typed)}. ${suggest(word, kinds)}`;
  if (findWord(kind, BARE)) return `${kind} takes no value. Write "- ${kind}".`;
  return `${kind} needs a colon, a space and a value. Write "- ${kind}: ${rest?.slice(0, 60) ?? '...'}".`;
}
