// What a stored recording must hold for analysis and reports to read it. Fields beyond these are left alone.
import { z } from 'zod';
import { CLOCKS, type Entry, forEachFault, SIGNAL_KINDS } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { wakelineVersion } from '../support/paths.js';

const number = z.number();
const text = z.string();
const flag = z.boolean();
const xz = z.tuple([number, number]);
const xyz = z.tuple([number, number, number]);
const spot = z.object({ x: number, z: number });
const pauses = z.array(z.object({ atMs: number, forMs: number, skip: number.optional() })).optional();

export const pointSchema = spot.extend({ y: number });
export const obstacleSchema = z.object({ name: text, min: xyz, max: xyz });
export const serverSchema = z.object({ kind: text, version: text, brand: text, jars: z.record(text, text) });
export const lagSchema = z.object({
  tps: number,
  latencyMs: number,
  jitterMs: number.optional(),
  ...forEachFault(() => pauses),
  ramp: z.object({ to: number, atMs: number, overMs: number }).optional(),
  spikes: z.object({ everyMs: number, minMs: number, maxMs: number }).optional(),
  entitiesEvery: number.optional(),
  order: number.optional(),
  ticks: z.object({ name: text, lengthsMs: z.array(number) }).optional(),
});

const point = pointSchema;
const obstacles = z.array(obstacleSchema);
const boat = point.extend({ id: number, yaw: number }).nullable();
const rider = point.extend({ vehicle: number.nullable() });
const signalKind = z.enum(SIGNAL_KINDS);
const query = z.object({ kind: signalKind, pattern: text, at: xyz.optional() });
const bounds = z.record(text, number);

const header = z.object({
  format: z.int().positive(),
  id: text,
  plugin: text,
  lag: lagSchema,
  heading: number,
  repeat: number,
  seed: number,
  server: serverSchema,
  hull: z.object({ width: number, height: number }).optional(),
  tickMs: number.positive(),
  clock: z.enum(CLOCKS).optional(),
  escapes: z.array(text).optional(),
  calmItems: z.record(text, number).optional(),
  scenario: z.object({
    name: text,
    description: text,
    course: z.object({
      blocks: z.array(z.object({ block: text, from: xyz, to: xyz })),
      entities: z.array(z.object({ entity: text, at: xz })),
      schematic: z.object({ file: text, boxes: number }).optional(),
      lines: z.record(text, z.tuple([xz, xz])).optional(),
      regions: z.object({ size: number.positive(), origin: xz }).optional(),
    }),
    start: z.object({ at: xz }),
    riders: z
      .array(
        z.object({
          rider: z.object({ name: text }),
          start: z.object({ at: xz, headings: z.array(number) }),
          link: lagSchema.omit({ tps: true }),
          ride: z.array(z.object({ kind: text })),
        }),
      )
      .optional(),
    onlookers: z.array(z.object({ at: xz, latencyMs: number })),
    ride: z.array(z.object({ kind: text })),
    expect: z.array(
      z.object({
        when: z.record(text, z.array(z.unknown())),
        atMost: bounds,
        atLeast: bounds,
        sees: z.array(query.extend({ times: z.tuple([number, number.nullable()]) })).optional(),
        never: z.array(query).optional(),
      }),
    ),
  }),
});

const fieldsByType: Record<Entry['type'], z.ZodRawShape> = {
  shown: { boat, rider, free: spot.optional(), touched: text.optional(), lateMs: number },
  held: {
    boat,
    rider: rider.nullable(),
    boats: number,
    tick: number,
    lateMs: number,
    sleptMs: number,
    busyMs: number,
    pluginMs: number,
  },
  heldBoat: { boat: boat.unwrap() },
  crash: { at: point, prevented: flag, touching: obstacles },
  handOff: { cause: text, by: text, from: point, to: point },
  moved: { from: point, to: point, replaced: flag, glideTicks: number.optional() },
  placed: { from: point, to: point },
  refusal: { check: text },
  shownCrash: { at: point, touching: obstacles },
  viewTurned: { degrees: number, flash: flag.optional() },
  unmodelled: { what: text, at: point },
  step: { index: number, text },
  mark: { mark: text, tap: z.object({ forMs: number, answerMs: number }).optional() },
  cutShort: { by: text, what: text },
  items: { counts: z.record(text, number) },
  packet: { name: text, text },
  log: { line: text },
  alive: { tick: number, lateMs: number, sleptMs: number, busyMs: number, pluginMs: number },
  unknownCommand: { command: text, answer: text, owner: text.optional() },
  signal: {
    kind: text,
    text,
    rider: text.optional(),
    also: z.array(text).optional(),
    at: point.optional(),
    lapMs: number.optional(),
    file: text.optional(),
    fields: z.record(text, z.union([number, text, flag, z.object({ constant: text })])).optional(),
  },
  watching: {
    kinds: z.array(text),
    riders: z.array(text),
    events: z.array(text),
    blocks: z.array(xyz),
    unknown: z.record(text, text).optional(),
  },
  flood: { kind: text, dropped: number, whole: z.array(query) },
  until: { step: z.object({ signal: query.optional(), near: xz.optional() }), waitedMs: number, met: flag },
  reply: { command: text, lines: z.array(text), expected: text.optional() },
  fault: { fault: text, message: text },
  severe: { message: text },
  work: { kind: text, thread: text, site: text, what: text, heldMs: number.optional() },
  other: { name: text, entry: z.custom((entry) => !entryMistake(entry), 'expected an entry') },
  terrain: { obstacles },
  seen: { onlooker: number, boat: point.nullable() },
  shot: {
    onlooker: number,
    from: point,
    direction: point,
    arrivedAt: number,
    easeTicks: number.min(0).max(100),
    projectile: z.object({ speed: number, gravity: number }).optional(),
  },
};

const anyEntry = z.object({ type: text, t: number });
const entryByType = new Map<unknown, z.ZodType>(
  Object.entries(fieldsByType).map(([type, fields]) => [type, anyEntry.extend(fields)]),
);

export function headerMistake(value: unknown): string | undefined {
  return firstMistake(header, value);
}

export function entryMistake(value: unknown): string | undefined {
  return firstMistake(entryByType.get((value as Partial<Entry> | null)?.type) ?? anyEntry, value);
}

export function firstMistake(schema: z.ZodType, value: unknown): string | undefined {
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && `${issue.path.join('.') || 'as a whole'}: ${issue.message.replace('Invalid input: ', '')}`;
}

/** Comes before any other check, since a newer format may differ in any way. */
export function refuseNewerFormat(path: string, value: unknown, newest: number): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format !== 'number' || format <= newest) return;
  throw new UsageError(
    `${path} has format ${format}, which is newer than the format ${newest} that Wakeline ${wakelineVersion} reads. ` +
      'Upgrade Wakeline to open it.',
  );
}
