// What users have been promised. Add to these lists, and never take from them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../../harness/cli/program.js';
import { METRIC_NAMES } from '../../harness/model/index.js';

const words = (text) => text.trim().split(/\s+/);
const RIDING = '--server --accept-eula --java --clock --plugin --tps --latency --seed --workers --ride --output';

const FLAGS = {
  run: `${RIDING} --repeat-each --shard --list --baseline --against --watch --debug`,
  hunt: '--server --accept-eula --java --clock --plugin --seed --workers --output --rides --time --worst',
  sweep: `${RIDING} --gap --run-up --freeze --careless`,
  report: '--scenarios --baseline --against',
  merge: '--output --baseline',
  compare: '',
  init: '',
  doctor: '--server --java --accept-eula --repeatable',
  'plugin-jar': '--server --output --java',
};

const EXPORTS = {
  '.': 'run hunt readHunt judge readRecording readResults RunError UsageError',
  './vitest': 'test expect',
  './rewind': 'PoseHistory Collection sphere capsule cylinder box mesh castRay castProjectile',
};

const METRICS = `meanDivergence p95Divergence maxDivergence finalDivergence ejectError jumps maxJump breaks phantomBreaks
  missedBreaks preventedBreaks breakDelay interference forcedDismounts distance boatsLeft achievedTps halfUnsits
  unseatedSeconds viewKick maxSink observerError lostHits rewoundHits recoveryDivergence handOffs`;

test.each(Object.entries(FLAGS))('%s keeps its flags, and its help has an example', (name, flags) => {
  const command = createProgram().commands.find((each) => each.name() === name);
  expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(words(flags).filter(Boolean)));
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  expect(help).toMatch(new RegExp(`Example[\\s\\S]*wakeline ${name}`));
});

test.each(Object.entries(EXPORTS))('%s keeps its exports', async (entry, names) => {
  const { exports } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
  const module = await import(new URL(`../../${exports[entry].default.replace('dist', 'harness')}`, import.meta.url));
  expect(Object.keys(module)).toEqual(expect.arrayContaining(words(names)));
});

test('no metric is lost, and each is defined in the manual', () => {
  expect(METRIC_NAMES).toEqual(expect.arrayContaining(words(METRICS)));
  const manual = readFileSync(new URL('../../docs/metrics.md', import.meta.url), 'utf8');
  expect(METRIC_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
