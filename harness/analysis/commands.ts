// What the server answered to the ride's commands.
import {
  type EntryOf,
  type Expectation,
  entriesOf,
  type Finding,
  type Recording,
  type StepCheck,
} from '../model/index.js';
import { compilePattern } from '../signals/pattern.js';
import { cutShortAt } from './cut-short.js';
import { type Failure, WHATEVER_THE_TIMING } from './failure.js';
import { findingAt } from './phrases.js';

const UNKNOWN_TOLD = 5;

export interface Commands {
  /** One for each reply that was expected. */
  checks: StepCheck[];
  failures: Failure[];
  notes: Finding[];
}

export function readCommands(recording: Recording, expectations: Expectation[]): Commands {
  const awaited = [
    ...entriesOf(recording, 'until').flatMap(({ step }) => ('signal' in step ? step.signal : [])),
    ...expectations.flatMap(({ sees = [] }) => sees),
  ].filter(({ kind, pattern }) => kind === 'chat' && /unknown/i.test(pattern));
  const isAwaited = (answer: string): boolean => awaited.some(({ pattern }) => compilePattern(pattern)(answer));
  const cutAt = cutShortAt(recording);
  const replies = entriesOf(recording, 'reply').filter(({ t, expected }) => expected !== undefined && t <= cutAt);
  const unknown = entriesOf(recording, 'unknownCommand').filter(
    // A command with a `reply` is judged by that.
    ({ command, answer }) => !replies.some((reply) => reply.command === command) && !isAwaited(answer),
  );
  const told = [...new Map(unknown.toReversed().map((each) => [each.command, each])).values()].reverse();
  const findings = told.map((each) => tellUnknown(each, recording.header.plugin));
  const ofSeverity = (wanted: Finding['severity']): Finding[] =>
    findings.filter(({ severity }) => severity === wanted).slice(0, UNKNOWN_TOLD);
  const checks = replies.map(replyCheck);
  const unknownAnswers = new Set(entriesOf(recording, 'unknownCommand').map(({ answer }) => answer));
  const wrong = replies.flatMap((reply, index) => {
    const settledMs = reply.lines.some((line) => unknownAnswers.has(line)) ? WHATEVER_THE_TIMING : reply.t;
    return tellWrongReply(reply).map((finding) => ({ finding, settledMs, check: checks[index] }));
  });
  return {
    checks,
    failures: [...ofSeverity('failure').map((finding) => ({ finding, settledMs: WHATEVER_THE_TIMING })), ...wrong],
    notes: ofSeverity('note'),
  };
}

function tellUnknown({ t, command, answer, owner }: EntryOf<'unknownCommand'>, plugin: string): Finding {
  const what = `the server did not know the command "${command}".`;
  return owner === undefined
    ? findingAt(t, 'unknown-command', 'failure', `${what} It answered: ${answer}`)
    : findingAt(t, 'unknown-command', 'note', `${what} It belongs to ${owner}, and this ride is with ${plugin}.`);
}

function replyCheck(reply: EntryOf<'reply'>): StepCheck {
  const met = tellWrongReply(reply).length === 0;
  const outcome = met ? 'it did' : reply.lines.length > 0 ? 'it said something else' : 'there was no reply';
  return {
    text: `"${reply.command}" answers "${reply.expected}"`,
    met,
    outcome,
    seconds: Math.round(reply.t) / 1000 + 0,
  };
}

function tellWrongReply({ t, command, lines, expected = '' }: EntryOf<'reply'>): Finding[] {
  if (lines.join('\n').includes(expected)) return [];
  const got = lines.length > 0 ? `The reply was "${lines.join(' / ')}".` : 'There was no reply.';
  return [findingAt(t, 'reply', 'failure', `"${command}" should have answered "${expected}". ${got}`)];
}
