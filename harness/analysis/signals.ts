// The checks on signals: `sees`, `never`, and how each `until` ended.
import { isDeepStrictEqual } from 'node:util';
import {
  type CountRange,
  type EntryOf,
  type Expectation,
  entriesOf,
  type Finding,
  LOG_PREFIX,
  type Recording,
  type SignalCheck,
  type SignalQuery,
  signalsOf,
  signalText,
  type TimedSignal,
} from '../model/index.js';
import { MAX_SIGNAL_CHARACTERS, MAX_SIGNALS } from '../signals/collector.js';
import { isWatched, mistakeIn } from '../signals/coverage.js';
import { fieldOf } from '../signals/fields.js';
import { isWithin, matcherOf, SIGNALS } from '../signals/kinds.js';
import { nearestTo } from '../signals/nearest.js';
import { goalText, queryText, timesText, untilText } from '../signals/words.js';
import { cutShortAt } from './cut-short.js';
import { AT_THE_END, type Failure, WHATEVER_THE_TIMING } from './failure.js';
import { blocks, findingAt, seconds } from './phrases.js';

const MATCHES_TOLD = 3;
const TOLD_CHARACTERS = 160;
/** One finding tells of that for the whole ride. */
const CUT_SHORT = { met: null, outcome: 'a fault cut the steps short', message: '' };

export interface SignalReading {
  checks: SignalCheck[];
  failures: Failure[];
  /** Checks that the recording can't decide. */
  doubts: Finding[];
  notes: Finding[];
}

/** A check, with the sentences that tell why it was not met. */
type Judged = SignalCheck & { message: string; settledMs?: number };

interface Evidence {
  signals: TimedSignal[];
  watching: EntryOf<'watching'>[];
  floods: EntryOf<'flood'>[];
  firstRider: string;
  /** From then on a fault kept the steps from going on. */
  cutAt: number;
  /** The lists of nearest signals that failures have shown so far. */
  told: Set<string>;
}

export function readSignals(recording: Recording, expectations: Expectation[]): SignalReading {
  const watching = entriesOf(recording, 'watching');
  const floods = entriesOf(recording, 'flood');
  const firstRider = watching[0]?.riders[0] ?? '';
  const cutAt = cutShortAt(recording);
  const evidence = { signals: signalsOf(recording), watching, floods, firstRider, cutAt, told: new Set<string>() };
  const judged = [
    ...entriesOf(recording, 'until').map((wait) => judgeWait(wait, evidence)),
    ...expectations.flatMap(({ sees = [], never = [] }) => [
      ...sees.map(({ times, ...query }) => judgeCount('sees', query, times, evidence)),
      ...never.map((query) => judgeCount('never', query, [0, 0], evidence)),
    ]),
  ];
  const all = judged.map(({ message, settledMs = AT_THE_END, ...check }) => {
    const finding: Finding = { kind: 'signal', severity: 'failure', message, seconds: check.seconds };
    return { finding, settledMs, check };
  });
  const withOutcome = (met: boolean | null): Failure[] =>
    all
      .filter(({ check }) => check.met === met)
      // The first thing that went wrong is the likeliest cause of the rest.
      .sort((a, b) => (a.check.seconds ?? Number.MAX_VALUE) - (b.check.seconds ?? Number.MAX_VALUE));
  return {
    checks: all.map(({ check }) => check),
    failures: withOutcome(false),
    doubts: withOutcome(null).flatMap(({ finding }) => (finding.message ? finding : [])),
    notes: floods.map(tellFlood),
  };
}

function judgeCount(verb: 'sees' | 'never', query: SignalQuery, times: CountRange, evidence: Evidence): Judged {
  const { signals, watching, floods, firstRider } = evidence;
  const [least, most] = times;
  const often = verb === 'never' || (least === 1 && most === null) ? '' : ` ${timesText(times)}`;
  const asked = { verb, text: `${verb} ${queryText(query)}${often}` };
  const expected = `Expected ${verb === 'never' ? 'no ' : ''}${queryText(query)}${often}`;
  const mistake = mistakeIn(query, watching);
  if (mistake) return { ...asked, met: false, ...unwatchable(`${expected}. ${mistake}`) };

  const matches = signals.filter(matcherOf(query, firstRider));
  const first = matches[0];
  const count = first ? timesText([matches.length, matches.length]) : 'never';
  const found = first
    ? { outcome: `${count}, ${matches.length > 1 ? 'first ' : ''}${moment(first.t)}`, seconds: secondsOf(first.t) }
    : { outcome: count };
  const flooded = floods.some(
    ({ kind, whole }) => kind === query.kind && !whole.some((each) => isDeepStrictEqual(each, query)),
  );
  // Signals that are missing from the recording could only raise the count.
  const isSettled = most === null ? matches.length >= least : matches.length > most;
  if (!isSettled && (flooded || !isWatched(query, watching))) {
    const cause = flooded ? 'too many came to record them all' : 'this ride did not record that. Ride it again';
    return { ...asked, met: null, outcome: 'not recorded', message: `${expected}, but ${cause}.` };
  }
  if (isWithin(matches.length, times)) return { ...asked, ...found, met: true, message: '' };
  if (matches.length < least && Number.isFinite(evidence.cutAt)) return { ...asked, ...CUT_SHORT };
  const came = first ? `it came ${count}: ${listed(matches, query)}` : `it never came. ${tellNearest(query, evidence)}`;
  const oneTooMany = most === null ? undefined : matches[most];
  return { ...asked, ...found, met: false, settledMs: oneTooMany?.t, message: `${expected}, but ${came}`.trim() };
}

function judgeWait(wait: EntryOf<'until'>, evidence: Evidence): Judged {
  const { t, step, met, waitedMs } = wait;
  const check = { verb: 'until' as const, text: `until ${untilText(step)}`, met, seconds: secondsOf(t) };
  if (met) return { ...check, outcome: `after ${seconds(waitedMs)}`, message: '' };
  const mistake = 'signal' in step && mistakeIn(step.signal, evidence.watching);
  if (mistake) return { ...check, ...unwatchable(`Expected ${goalText(step)}. ${mistake}`) };
  if (t > evidence.cutAt) return { ...check, ...CUT_SHORT };
  const what = `the wait for ${goalText(step)} ran out, after ${seconds(waitedMs)}. ${tellInstead(wait, evidence)}`;
  return {
    ...check,
    outcome: `not in ${seconds(waitedMs)}`,
    settledMs: t,
    message: findingAt(t, 'signal', 'failure', what.trim()).message,
  };
}

function unwatchable(message: string): Pick<Judged, 'outcome' | 'message' | 'settledMs'> {
  return { outcome: "can't be watched", message, settledMs: WHATEVER_THE_TIMING };
}

function tellInstead({ t, step, came, waitedMs }: EntryOf<'until'>, evidence: Evidence): string {
  if ('serverTicks' in step) return `Only ${came} passed.`;
  if ('near' in step) {
    return came === undefined
      ? 'The server had no boat, or it never left that place.'
      : `The server's boat came no nearer than ${blocks(came)}.`;
  }
  const { signal: query } = step;
  const matches = evidence.signals.filter(matcherOf(query, evidence.firstRider));
  const late = matches.find((signal) => signal.t > t - waitedMs);
  if (late) return `It came too late: ${listed([late], query)}`;
  if (matches.length > 0) return `Earlier waits had taken every match: ${listed(matches, query)}`;
  return tellNearest(query, evidence);
}

function tellNearest(query: SignalQuery, { signals, firstRider, told }: Evidence): string {
  const nearest = nearestTo(query, signals, firstRider);
  const text = nearest.length > 0 ? `The nearest: ${listed(nearest, query)}` : `The ride had no ${query.kind} at all.`;
  if (told.has(text)) return '';
  told.add(text);
  return text;
}

function listed(signals: TimedSignal[], { kind, with: wanted = {} }: SignalQuery): string {
  const told = signals.slice(0, MATCHES_TOLD).map((signal) => {
    const line = signal.text.replace(LOG_PREFIX, '').replace(/\p{Cc}/gu, ' ');
    const short = line.length > TOLD_CHARACTERS ? `${line.slice(0, TOLD_CHARACTERS)}...` : line;
    const isText = SIGNALS[signal.kind]?.isText || signal.file;
    const asked = Object.entries(signal.fields ?? {}).filter(([name]) => fieldOf(wanted, name));
    const text = signalText({ ...signal, text: isText ? `"${short}"` : short, fields: Object.fromEntries(asked) });
    return `${signal.kind === kind ? '' : `${signal.kind} `}${text}${kind === 'file' ? '' : ` ${moment(signal.t)}`}`;
  });
  return `${told.join('; ')}${signals.length > MATCHES_TOLD ? '; and more' : ''}.`;
}

function tellFlood({ t, kind, dropped }: EntryOf<'flood'>): Finding {
  const [most, characters, left] = [MAX_SIGNALS, MAX_SIGNAL_CHARACTERS, dropped].map((n) => n.toLocaleString('en-US'));
  const what =
    `the ${kind} signals reached a recording's limit of ${most} signals or ${characters} characters, and ${left} ` +
    'more were left out. Those that the scenario looks for were still kept.';
  return findingAt(t, 'flood', 'note', what);
}

function moment(t: number): string {
  return t < 0 ? `${seconds(-t)} before the first step` : `at ${seconds(t)}`;
}

function secondsOf(t: number): number {
  return Math.round(t) / 1000 + 0;
}
