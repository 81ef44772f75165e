import {
  type Check,
  type EntryOf,
  entriesOf,
  type Finding,
  horizontalDistance,
  METRICS,
  otherRecordingsOf,
  type Recording,
  type RideResult,
  type Status,
  type StepCheck,
  stepsOf,
} from '../model/index.js';
import { recordingPath } from '../store/names.js';
import { readCommands } from './commands.js';
import { checksOf, expectationsOf, tellUnmet } from './expectations.js';
import type { Instruments } from './instruments.js';
import { measure, measureOther, round } from './measure.js';
import { findingAt } from './phrases.js';
import { readSignals } from './signals.js';
import { peak, type Timeline } from './timeline.js';

/** When a plugin throws in every tick, the first few times tell it all. */
const FAULTS_TOLD = 3;

/** The metrics, findings and verdict of a ride. It is a pure function of the recording. */
export function judge(recording: Recording): RideResult {
  const { id, scenario, plugin, lag, heading, repeat, retried, game, repeatable, escapes } = recording.header;
  const first = measure(recording);
  const { timeline, instruments, metrics } = first;
  const others = otherRecordingsOf(recording).map((other) => measureOther(other.name, other.recording));
  const rode = [first, ...others].every((each) => each.rode);
  const events = [first, ...others].flatMap((each) => each.findings);

  const faults = entriesOf(recording, 'fault');
  const completed = !faults.some(({ fault }) => fault !== 'exception' && (fault !== 'step' || !rode));
  const expectations = completed ? expectationsOf(recording, metrics) : [];
  const outcomes = expectations.flatMap((each): Check[] => {
    const other = others.find(({ name }) => name === each.rider);
    return other
      ? checksOf(each, other.metrics).map((check) => ({ rider: other.name, ...check }))
      : checksOf(each, metrics);
  });
  const doubted = [first, ...others].find((each) => each.instruments.doubts.length > 0) ?? first;
  const commands = readCommands(recording, expectations);
  const code = stepsOf(scenario).filter(({ kind }) => kind === 'code');
  const stepChecks = [...commands.checks, ...(code.length > 0 ? [codeCheck(faults)] : [])];
  const unmet = outcomes.filter(({ met }) => !met);
  const signals = readSignals(recording, expectations);
  const problems = {
    errors: tellFaults(faults, 'error'),
    pluginFaults: [...tellFaults(faults, 'blocked'), ...tellFaults(faults, 'exception')],
    doubts: [...doubted.instruments.doubts, ...doubtNearMisses(unmet, instruments, timeline)],
    failures: [
      ...tellFaults(faults, 'kicked'),
      ...commands.failures,
      ...tellFaults(faults, 'step'),
      ...signals.failures,
      ...unmet.map((check) => tellUnmet(check, events)),
    ],
  };
  // What is known to have failed is not put in doubt by another check that can't be decided.
  if (problems.failures.length === 0) problems.doubts.push(...signals.doubts);
  const [status, decisive] = verdictOf(problems);
  const context = [
    ...events,
    ...signals.notes,
    ...commands.notes,
    ...(status === 'failed' ? problems.failures.filter((each) => !decisive.includes(each)) : []),
  ];
  if (retried)
    context.push({ kind: 'retry', severity: 'note', message: `This is a second try. The first: ${retried}` });
  for (const cause of escapes ?? [])
    context.push({ kind: 'escape', severity: 'note', message: `This ride is not repeatable. ${cause}` });

  return {
    id,
    scenario: scenario.name,
    plugin,
    lag,
    heading,
    repeat,
    game,
    repeatable,
    escapes,
    status,
    reason: decisive.length > 0 ? decisive.map(({ message }) => message).join(' ') : undefined,
    seconds: round(Math.max(0, timeline.stoppedAt ?? timeline.spanEnd) / 1000) ?? 0,
    metrics,
    ...(others.length > 0 && { riders: others.map(({ name, metrics }) => ({ name, metrics })) }),
    checks: expectations.length + commands.checks.length + entriesOf(recording, 'until').length + code.length,
    outcomes,
    ...(signals.checks.length > 0 && { signalChecks: signals.checks }),
    ...(stepChecks.length > 0 && { stepChecks }),
    findings: [...decisive, ...context.sort((a, b) => (a.seconds ?? 0) - (b.seconds ?? 0))],
    recording: recordingPath(id),
  };
}

// A plugin's own faults stand whatever the instruments did. Any other failure needs a measurement that can be trusted.
function verdictOf(found: Record<'errors' | 'pluginFaults' | 'doubts' | 'failures', Finding[]>): [Status, Finding[]] {
  if (found.pluginFaults.length > 0) return ['failed', found.pluginFaults];
  if (found.errors.length > 0) return ['error', found.errors];
  if (found.doubts.length > 0) return ['inconclusive', found.doubts];
  return found.failures.length > 0 ? ['failed', found.failures] : ['passed', []];
}

/** A distance that misses its limit by less than the boat travels while the clocks were off proves nothing. */
function doubtNearMisses(unmet: Check[], { noiseMs }: Instruments, { span, recording }: Timeline): Finding[] {
  if (unmet.length === 0 || noiseMs === 0) return [];
  const strides = span.map(({ shown: { free } }, index) => {
    const before = span[index - 1]?.shown.free;
    return free && before ? horizontalDistance(free, before) : 0;
  });
  const margin = (noiseMs * (peak(strides, (stride) => stride)?.value ?? 0)) / recording.header.tickMs;
  const isNear = ({ metric, value, limit }: Check): boolean =>
    METRICS[metric].unit === 'blocks' && value !== null && Math.abs(value - limit) <= margin;
  if (!unmet.every(isNear)) return [];
  const names = unmet.map(({ metric, value, limit }) => `${metric} (${value} against ${limit})`).join(' and ');
  const message = `The throttle and the rider's clock were off by ${noiseMs.toFixed(0)} ms, enough to explain ${names}.`;
  return [{ kind: 'instrument', severity: 'failure', message }];
}

function tellFaults(faults: EntryOf<'fault'>[], kind: EntryOf<'fault'>['fault']): Finding[] {
  return faults
    .filter(({ fault }) => fault === kind)
    .slice(0, FAULTS_TOLD)
    .map(({ t, message }) =>
      kind === 'exception'
        ? findingAt(t, kind, 'failure', `the plugin threw: ${message}`)
        : { kind, severity: 'failure', message, seconds: t > 0 ? Math.round(t) / 1000 : undefined },
    );
}

function codeCheck(faults: EntryOf<'fault'>[]): StepCheck {
  const text = "the scenario's code runs to its end";
  const end = faults.find(({ fault }) => fault !== 'exception');
  if (!end) return { text, met: true, outcome: 'it did' };
  const met = end.fault === 'step' ? false : null;
  return { text, met, outcome: 'the ride was stopped', seconds: round(end.t / 1000) ?? 0 };
}
