// Which signals a scenario looks at, and whether a ride was watching for them.
import { isDeepStrictEqual } from 'node:util';
import {
  type EntryOf,
  type Expectation,
  type Scenario,
  type SignalQuery,
  stepsOf,
  type Watched,
} from '../model/index.js';
import { mistakeInFields } from './fields.js';

type Watching = EntryOf<'watching'>;

/** Those of its steps, and of the expectations that `applies` lets through. */
export function queriesOf(
  { expect, ...scenario }: Pick<Scenario, 'ride' | 'riders' | 'expect'>,
  applies: (when: Expectation['when']) => boolean = () => true,
): SignalQuery[] {
  return [
    ...stepsOf(scenario).flatMap((step) => ('signal' in step ? step.signal : [])),
    ...expect
      .filter(({ when }) => applies(when))
      .flatMap(({ sees = [], never = [] }) => [...sees.map(({ times: _, ...query }) => query), ...never]),
  ];
}

export function expectsSignals({ expect }: Pick<Scenario, 'expect'>): boolean {
  return expect.some(({ sees, never }) => sees || never);
}

export function watchedBy(queries: SignalQuery[]): Watched {
  const patternsOf = (has: (query: SignalQuery) => unknown): string[] => [
    ...new Set(queries.filter(has).map(({ pattern }) => pattern)),
  ];
  const [readsFields, files] = [patternsOf((query) => query.with), patternsOf(({ kind }) => kind === 'file')];
  return {
    events: patternsOf(({ kind }) => kind === 'event'),
    ...(readsFields.length > 0 && { readsFields }),
    ...(files.length > 0 && { files }),
    blocks: [...new Map(queries.flatMap(({ at }) => (at ? [[at.join(), at] as const] : []))).values()],
  };
}

export function isWatched({ kind, pattern, at, with: wanted }: SignalQuery, watching: Watching[]): boolean {
  return watching.some(
    ({ kinds, events, blocks, readsFields, files }) =>
      kinds.includes(kind) &&
      (kind !== 'event' || events.includes(pattern)) &&
      (!wanted || readsFields?.includes(pattern)) &&
      (kind !== 'file' || files?.includes(pattern)) &&
      (!at || blocks.some((cell) => isDeepStrictEqual(cell, at))),
  );
}

/** Why nothing could have matched the query in this ride, as whole sentences. */
export function mistakeIn(query: SignalQuery, watching: Watching[]): string | undefined {
  const { kind, pattern, rider } = query;
  const riders = watching[0]?.riders;
  if (rider && riders && !riders.includes(rider)) return `No rider is called ${rider}.`;
  if (kind !== 'event') return undefined;
  const types = watching.find(({ fields = {} }) => Object.hasOwn(fields, pattern))?.fields?.[pattern];
  if (types && query.with) return mistakeInFields(pattern, query.with, types);
  return watching.find(({ unknown = {} }) => Object.hasOwn(unknown, pattern))?.unknown?.[pattern];
}
