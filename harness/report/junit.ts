// junit.xml: a suite for each scenario, and a case for each ride.

import { type Comparison, METRIC_NAMES, type Results, type RideResult } from '../model/index.js';
import { SIGNATURE } from '../store/names.js';
import { groupBy } from '../support/group.js';
import { describeComparison } from './content/changes.js';
import { outcomeOf } from './content/verdict.js';
import { rerunCommand, serverWords } from './content/words.js';

interface Case {
  suite: string;
  name: string;
  seconds: number;
  problem?: { tag: 'failure' | 'error' | 'skipped'; message: string; detail: string };
  output?: string;
}

const PROBLEM_TAGS = { failed: 'failure', error: 'error', inconclusive: 'skipped' } as const;

export function renderJunit(results: Results, comparison?: Comparison): string {
  const { rides, unfinished, command, server, seed } = results;
  const cases = [
    ...rides.map((ride) => rideCase(ride, command)),
    ...unfinished.map((id): Case => {
      const message = 'The run was cut short before this ride ended.';
      return { suite: 'unfinished', name: id, seconds: 0, problem: { tag: 'error', message, detail: '' } };
    }),
    ...regressionCases(comparison),
  ];
  const suites = [...groupBy(cases, ({ suite }) => suite)].flatMap(([name, ofSuite]) => [
    `  <testsuite name="${xml(name)}" ${totals(ofSuite)}>`,
    `    <properties><property name="server" value="${xml(serverWords(server))}"/><property name="seed" value="${seed}"/></properties>`,
    ...ofSuite.flatMap(caseLines),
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

function rideCase(ride: RideResult, command: string[]): Case {
  const { id, scenario, seconds, status, reason, metrics, findings } = ride;
  const figures = METRIC_NAMES.flatMap((name) => {
    const value = metrics[name];
    return value === null ? [] : `${name}=${Number(value.toFixed(3))}`;
  });
  const output = [outcomeOf(ride), figures.join(' '), ...findings.map(({ message }) => message)].join('\n');
  if (status === 'passed') return { suite: scenario, name: id, seconds, output };
  const message = reason ?? status;
  const problem = { tag: PROBLEM_TAGS[status], message, detail: `${message}\n${rerunCommand(command, id)}` };
  return { suite: scenario, name: id, seconds, output, problem };
}

function regressionCases(comparison: Comparison | undefined): Case[] {
  return describeComparison(comparison).flatMap(({ title, lists }) =>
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
