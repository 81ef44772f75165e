import {
  type Check,
  type EntryOf,
  entriesOf,
  type Finding,
  otherRecordingsOf,
  type Recording,
  type RideResult,
  type StepCheck,
  stepsOf,
} from '../model/index.js';
import { recordingPath } from '../store/names.js';
import { groupBy } from '../support/group.js';
import { readCommands } from './commands.js';
import { cutShortAt, needsWholeRide, tellCutShort } from './cut-short.js';
import { checksOf, expectationsOf } from './expectations.js';
import type { Failure } from './failure.js';
import { unexpectedKicksIn } from './kicks.js';
import { measure, measureOther, round } from './measure.js';
import { findingAt } from './phrases.js';
import { readSignals } from './signals.js';
import { verdictOf } from './verdict.js';

type Fault = EntryOf<'fault'>;

/** When a plugin throws in every tick, the first few times tell it all. */
const FAULTS_TOLD = 3;

/** The metrics, findings and verdict of a ride. It is a pure function of the recording. */
export function judge(recording: Recording): RideResult {
  const { id, scenario, plugin, declaredName, lag, heading, repeat, retried, game, clock, repeatable, escapes } =
    recording.header;
  const first = measure(recording);
  const { timeline, metrics } = first;
  const others = otherRecordingsOf(recording).map((other) => measureOther(other.name, other.recording));
  const rode = [first, ...others].every((each) => each.rode);
  const events = [first, ...others].flatMap((each) => each.findings);

  const cutAt = cutShortAt(recording);
  const isExcused = ({ fault, t }: Fault): boolean => fault === 'step' && t > cutAt;
  const allFaults = [...unexpectedKicksIn(recording), ...entriesOf(recording, 'fault')];
  const faults = allFaults.filter((fault) => !isExcused(fault));
  const completed = !faults.some(({ fault }) => fault !== 'exception' && (!['step', 'dead'].includes(fault) || !rode));
  const expectations = completed ? expectationsOf(recording, metrics) : [];
  const outcomes = expectations.flatMap((each): Check[] => {
    const other = others.find(({ name }) => name === each.rider);
    return other
      ? checksOf(each, other.metrics).map((check) => ({ rider: other.name, ...check }))
      : checksOf(each, metrics);
  });
  const open = new Set(outcomes.filter((check) => Number.isFinite(cutAt) && !check.met && needsWholeRide(check)));
  const commands = readCommands(recording, expectations);
  const codeSteps = stepsOf(scenario).filter(({ kind }) => kind === 'code');
  const code = codeSteps.length > 0 ? [codeCheck(recording, allFaults, cutAt)] : [];
  const stepChecks = [...commands.checks, ...code];
  const signals = readSignals(recording, expectations);
  const findingsOf = (kind: Fault['fault']): Finding[] => failuresOf(faults, kind).map(({ finding }) => finding);
  const { status, decisive, besides, mistimed, isInDoubt } = verdictOf({
    riders: [first, ...others],
    errors: findingsOf('error'),
    pluginFaults: [...findingsOf('blocked'), ...findingsOf('exception'), ...findingsOf('dead')],
    failures: [
      ...failuresOf(faults, 'kicked'),
      ...commands.failures,
      ...failuresOf(faults, 'step').map((failure) => ({ ...failure, check: code[0] })),
      ...signals.failures,
    ],
    outcomes: outcomes.filter((check) => !open.has(check)),
    undecided: [...tellCutShort(recording), ...signals.doubts],
  });
  const decided = <Each extends StepCheck>(check: Each): Each => (isInDoubt(check) ? { ...check, met: null } : check);
  const refusedConnections = refusedConnectionsIn(recording);
  const context = [...events, ...signals.notes, ...commands.notes, ...severeNotesIn(recording), ...besides];
  if (retried)
    context.push({ kind: 'retry', severity: 'note', message: `This is a second try. The first: ${retried}` });
  for (const cause of escapes)
    context.push({ kind: 'escape', severity: 'note', message: `This ride is not repeatable. ${cause}` });

  return {
    id,
    scenario: scenario.name,
    plugin,
    declaredName,
    lag,
    heading,
    repeat,
    game,
    clock,
    repeatable,
    escapes,
    status,
    ...(mistimed && { mistimed }),
    reason: decisive.length > 0 ? decisive.map(({ message }) => message).join(' ') : undefined,
    seconds: round(Math.max(0, timeline.stoppedAt ?? timeline.spanEnd) / 1000) ?? 0,
    metrics,
    ...(others.length > 0 && { riders: others.map(({ name, metrics }) => ({ name, metrics })) }),
    checks: expectations.length + commands.checks.length + entriesOf(recording, 'until').length + codeSteps.length,
    outcomes: outcomes.map((check) => (isInDoubt(check) || open.has(check) ? { ...check, inDoubt: true } : check)),
    ...(signals.checks.length > 0 && { signalChecks: signals.checks.map(decided) }),
    ...(stepChecks.length > 0 && { stepChecks: stepChecks.map(decided) }),
    ...(refusedConnections.length > 0 && { refusedConnections }),
    findings: [...decisive, ...context.sort((a, b) => (a.seconds ?? 0) - (b.seconds ?? 0))],
    recording: recordingPath(id),
  };
}

function severeNotesIn(recording: Recording): Finding[] {
  const distinct = [...groupBy(entriesOf(recording, 'severe'), ({ message }) => message).values()];
  return distinct
    .slice(0, FAULTS_TOLD)
    .map(([{ t, message }]) => findingAt(t, 'severe', 'note', `the plugin logged as SEVERE: ${message}`));
}

function refusedConnectionsIn(recording: Recording): string[] {
  const refusals = entriesOf(recording, 'signal').filter(({ kind }) => kind === 'connection');
  return [...new Set(refusals.map(({ text }) => text))];
}

function failuresOf(faults: Fault[], kind: Fault['fault']): Failure[] {
  return faults
    .filter(({ fault }) => fault === kind)
    .slice(0, FAULTS_TOLD)
    .map(({ t, message }) => ({
      finding:
        kind === 'exception'
          ? findingAt(t, kind, 'failure', `the plugin threw: ${message}`)
          : { kind, severity: 'failure', message, seconds: t > 0 ? Math.round(t) / 1000 : undefined },
      settledMs: t,
    }));
}

function codeCheck(recording: Recording, faults: Fault[], cutAt: number): StepCheck {
  const text = "the scenario's code runs to its end";
  const fault = faults.find(({ fault }) => fault !== 'exception' && fault !== 'dead');
  const end = fault ?? entriesOf(recording, 'until').find(({ met }) => !met);
  if (!end) return { text, met: true, outcome: 'it did' };
  const met = fault?.fault === 'step' && fault.t <= cutAt ? false : null;
  return { text, met, outcome: 'the ride was stopped', seconds: round(end.t / 1000) ?? 0 };
}
