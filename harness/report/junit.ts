// junit.xml: a suite for each scenario, and a case for each ride.

import {
  type Comparison,
  type HuntResults,
  METRIC_NAMES,
  type Metrics,
  type Results,
  type RideResult,
  type Search,
} from '../model/index.js';
import { SIGNATURE } from '../store/names.js';
import { groupBy } from '../support/group.js';
import { describeComparison } from './content/changes.js';
import { checkLine, checksOf } from './content/checks.js';
import { clockNames, serverWords } from './content/clocks.js';
import { noticesOf } from './content/notices.js';
import { caveatsOf, outcomeOf, SEARCH_TONES } from './content/verdict.js';
import { rerunCommand } from './content/words.js';

interface Case {
  suite: string;
  name: string;
  seconds: number;
  problem?: { tag: 'failure' | 'error' | 'skipped'; message: string; detail: string };
  output?: string;
}

const PROBLEM_TAGS = { failed: 'failure', error: 'error', inconclusive: 'skipped' } as const;

export function renderJunit(results: Results, comparison?: Comparison, hunt?: HuntResults): string {
  const { rides, unfinished, seed } = results;
  const excused = new Set(comparison?.excused);
  const facts = [
    ['server', serverWords(results, hunt)],
    ['seed', `${seed}`],
    ['clock', clockNames(results, hunt)],
    ...caveatsOf(results).map((each) => ['caveat', each]),
  ];
  const properties = facts.map(([name, value = '']) => `<property name="${name}" value="${xml(value)}"/>`).join('');
  const cases = [
    ...(hunt?.searches ?? []).map(searchCase),
    ...rides.map((ride) => rideCase(ride, results, excused.has(ride.id))),
    ...[...unfinished, ...(hunt?.unfinished ? ['the hunt'] : [])].map((id): Case => {
      const message = 'The run was cut short before this ended.';
      return { suite: 'unfinished', name: id, seconds: 0, problem: { tag: 'error', message, detail: '' } };
    }),
    ...regressionCases(comparison, rides),
  ];
  const notices = noticesOf(results, hunt).map(({ title, items, advice }) => [title, ...items, advice].join('\n'));
  const suites = [...groupBy(cases, ({ suite }) => suite)].flatMap(([name, ofSuite], index) => [
    `  <testsuite name="${xml(name)}" ${totals(ofSuite)}>`,
    `    <properties>${properties}</properties>`,
    ...ofSuite.flatMap(caseLines),
    // JUnit has no place for what a whole run prints.
    ...(index === 0 && notices[0] ? [`    <system-out>${xml(notices.join('\n\n'))}</system-out>`] : []),
    '  </testsuite>',
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    SIGNATURE,
    `<testsuites name="Wakeline" ${totals(cases)}>`,
    ...suites,
    '</testsuites>\n',
  ].join('\n');
}

function rideCase(ride: RideResult, results: Results, isExcused: boolean): Case {
  const { id, scenario, seconds, status, reason, metrics, riders = [], findings } = ride;
  const checks = checksOf(ride).map(checkLine);
  const output = [
    outcomeOf(ride),
    ...checks,
    figuresOf(metrics),
    ...riders.map(({ name, metrics }) => `${name}: ${figuresOf(metrics)}`),
    `repeatable=${ride.repeatable}`,
    ...findings.map(({ message }) => message),
  ].join('\n');
  if (status === 'passed') return { suite: scenario, name: id, seconds, output };
  const message = `${isExcused ? 'A ride of the reference, which does not count. ' : ''}${reason ?? status}`;
  const detail = [message, ...checks, rerunCommand(results, id)].join('\n');
  const tag = isExcused ? 'skipped' : PROBLEM_TAGS[status];
  return { suite: scenario, name: id, seconds, output, problem: { tag, message, detail } };
}

function figuresOf(metrics: Metrics): string {
  return METRIC_NAMES.flatMap((name) => {
    const value = metrics[name];
    return value === null ? [] : `${name}=${Number(value.toFixed(3))}`;
  }).join(' ');
}

/** A hunt that can't tell is an error, since dashboards show a skipped case as green. */
function searchCase({ scenario, plugin, verdict, words }: Search): Case {
  const tone = SEARCH_TONES[verdict];
  const output = [verdict, ...words].join('\n');
  const problem = { tag: tone === 'bad' ? 'failure' : 'error', message: words[0] ?? verdict, detail: output } as const;
  return { suite: 'hunt', name: `${scenario} with ${plugin}`, seconds: 0, output, ...(tone !== 'good' && { problem }) };
}

function regressionCases(comparison: Comparison | undefined, rides: RideResult[]): Case[] {
  return describeComparison(comparison, rides).flatMap(({ title, lists }) =>
    (lists.find((list) => list.title === 'Worse')?.items ?? []).map(
      ({ text, rideId, detail = '' }): Case => ({
        suite: title,
        name: rideId ?? text,
        seconds: 0,
        problem: { tag: 'failure', message: `Regression: ${detail}`, detail: text },
      }),
    ),
  );
}

function caseLines({ suite, name, seconds, problem, output }: Case): (string | undefined)[] {
  return [
    `    <testcase classname="${xml(suite)}" name="${xml(name)}" time="${seconds.toFixed(2)}">`,
    problem && `      <${problem.tag} message="${xml(problem.message)}">${xml(problem.detail)}</${problem.tag}>`,
    output && `      <system-out>${xml(output)}</system-out>`,
    '    </testcase>',
  ].filter(Boolean);
}

function totals(cases: Case[]): string {
  const count = (tag: string): number => cases.filter(({ problem }) => problem?.tag === tag).length;
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(2);
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}"`;
}

function xml(text: string): string {
  return (
    text
      .replace(/[<>&"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
      // XML 1.0 has no way to write these at all.
      .replace(/[\p{Control}\p{Surrogate}\uFFFE\uFFFF]/gu, '\uFFFD')
  );
}
