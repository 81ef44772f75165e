import { expect, test } from 'vitest';
import { loadScenarios } from '../../harness/scenario/load.js';
import { scratchFolder } from '../helpers.js';
import { loadOne, RIDE, refusal } from './helpers.js';

const box = (keys) => `course: { blocks: { ${keys} } }`;
const when = (keys) => `expect: { when: { ${keys} }, atMost: { breaks: 0 } }`;
const FAR = 'from: [9, 9], to: [9, 9]';

test.each([
  ['discription: x', 'Unknown key "discription". Did you mean description?'],
  ['name: a/b', 'has a "/"'],
  ['name: "a\\e[31m"', 'no control characters, but got "a\\u001b[31m"'],
  ['Ride: dismount', 'ride is given twice'],
  [box(`block: stoen, ${FAR}`), 'Unknown block "stoen". Did you mean stone?'],
  [box(`block: lily_pad, ${FAR}`), 'Did you mean waterlily?'],
  [box(`block: "35:14", ${FAR}`), 'Write block: wool, data: 14.'],
  [box('block: stone, from: [9, 9]'), 'to is missing'],
  [box('block: stone, from: [9, 9], to: [9, 0, 9]'), 'One corner has a y'],
  [box('block: stone, from: [9.5, 9], to: [9, 9]'), 'Expected a whole number'],
  [box('block: stone, from: [1, -3], to: [1, 3]'), 'The boat starts at [0.5, 0.5], inside this stone'],
  ['course: { world: nowhere }', 'There is no folder'],
  ['course: { world: . }', 'has no level.dat'],
  ['course: { entities: { entity: cow, at: [0, 9] } }', 'Unknown entity "cow". Use squid or boat.'],
  ['start: { heading: [90, 0, -270] }', 'Heading -270 repeats an earlier one'],
  ['start: { at: [1, 64, 1] }', 'Expected [x, z], but got a list of 3'],
  ['start: { surface: 63 }', 'add course.world'],
  ['rider: { op: maybe }', 'Expected true or false'],
  ['rider: { permissions: "a.b, c.d" }', 'is not one permission'],
  ['setup: "say a\\nop me"', 'Expected one line'],
  ['setup: /', 'The command is empty'],
  ['serverFiles: { ../x.yml: a.yaml }', "is not a file inside the server's folder"],
  ['serverFiles: { a\\..\\..\\x.yml: a.yaml }', "is not a file inside the server's folder"],
  ['serverFiles: { /x.yml: a.yaml }', "is not a file inside the server's folder"],
  ['serverFiles: { "C:x.yml": a.yaml }', "is not a file inside the server's folder"],
  ['serverFiles: { x.yml: a.yml }', 'Did you mean a.yaml?'],
  ['onlookers: { at: [5, 5], shoots: { every: 1s, speed: 9 } }', 'A ray has no speed'],
  ['lag: { tps: 0 }', 'Expected a number from 0.5 to 20, but got 0.'],
  ['lag: { tps: }', 'but got nothing'],
  ['lag: { tps: "7,5" }', 'Use a point for decimals'],
  ['lag: { tps: 7,5 }', 'use a point for decimals'],
  ['lag: {tps:10}', 'Put a space after the colon'],
  ['lag: 10', 'Expected "key: value" pairs, but got 10'],
  ['lag: { latency: 150 }', '150 has no unit'],
  ['lag: { latencyMs: 150 }', 'Did you mean latency?'],
  ['lag: [{ tps: 20 }, { latency: 0ms }]', 'This lag is the same as lag[0]'],
  ['lag: { ticks: a.yaml }', 'Expected one tick length a line'],
  ['expect: { atMost: { maxDivergance: 1 } }', 'Unknown metric "maxDivergance". Did you mean maxDivergence?'],
  ['expect: { atMost: { breaks: } }', 'but got nothing'],
  ['expect: { when: { tps: 10 } }', 'This expects nothing'],
  ['expect: { atMost: { jumps: 1 }, atLeast: { jumps: 2 } }', 'No ride has jumps at least 2 and at most 1'],
  [when('server: spigot'), 'Use embedded, jar or docker'],
  [when('tps: 25'), 'Expected a number from 0.5 to 20'],
  [when('tps: []'), 'This is empty'],
  [when('heading: 90'), 'No ride starts at heading 90'],
  [when('jitter: 30ms'), 'No lag of this scenario has this value of jitter'],
  [when('freezes: { at: 1s, for: 1s }'), 'No lag of this scenario has this value of freezes'],
  [`${when('tps: 10, jitter: 30ms')}\nlag: { jitter: 30ms }`, 'has all these values at once'],
  [when('plugin: catchup'), 'Did you mean catch-up?'],
  [when('plugin: relaese'), 'Did you mean release?'],
  [when('plugin: libs/A.jar'), 'A jar goes by its file name without .jar'],
  [`${when('plugin: none')}\nplugins: classic`, 'This scenario never rides with none'],
  ['name: a: b', 'put quotes around text'],
  ['ride: dismount', 'Keep one of them'],
  ['name: *nowhere', 'No anchor &nowhere'],
  ['start: &loop { at: *loop }', 'No anchor &loop'],
  ['---\nname: b', 'A second document starts here'],
  ['```', 'This is a Markdown fence'],
  ['// a comment', 'Start a comment with #'],
])('%j is refused on its line', async (line, cause) => {
  const message = await refusal(loadOne(`${RIDE}${line}\n`));
  expect(message).toMatch(/^(\d+ mistakes:\n {2})?a\.yaml:2: /);
  expect(message).toContain(cause);
});

test.each([
  ['forward: 11', '11 has no unit. Write 11s'],
  ['forward: 0s', 'Expected a duration from 1ms'],
  ['forward:', 'Expected a duration such as 5s'],
  ['forward 11s', 'Write "- forward: 11s"'],
  ['foward: 11s', 'Unknown step "foward". Did you mean forward?'],
  ['dismont', 'Did you mean dismount?'],
  ['dismount: 5s', 'dismount takes no value'],
  ['{ forward: 1s, face: 90 }', 'forward and face are in one step'],
  ['', 'Expected a step'],
  ['teleport: { to: [1, 1], world: nether }', 'Use same or other'],
  ['command: { run: llb, permissions: x }', 'The console needs no permissions'],
])('the step %j is one mistake', async (step, cause) => {
  const message = await refusal(loadOne(`ride:\n  - coast: 1s\n  - ${step}\n`));
  expect(message).toMatch(/^a\.yaml:3: ride\[1\]/);
  expect(message).toContain(cause);
});

test.each(['forward: 1s', 'turn: 90', 'teleport: [9, 9]', 'dismount'])('%j cannot follow a dismount', async (step) => {
  expect(await refusal(loadOne(`ride:\n  - dismount\n  - ${step}\n`))).toMatch(/^a\.yaml:3: .*needs a boat/);
});

test.each([
  ['an empty file', '', 'a.yaml:1: This is not a scenario'],
  ["another program's file", 'settings: {}\nworld-settings: {}', 'a.yaml:1: This is not a scenario'],
  ['a scenario with no ride', 'name: x', 'a.yaml:1: ride is missing'],
  ['a ride with no steps', 'name: x\nride:', 'a.yaml:2: ride: This is empty'],
  ['a misspelt ride', 'rde: dismount', 'a.yaml:1: rde: Unknown key "rde". Did you mean ride?'],
  ['a tab', 'ride:\n\t- dismount', 'a.yaml:2: This is not valid YAML: Tabs are not allowed as indentation'],
  [
    'UTF-16 with no mark',
    Buffer.from('ride: dismount', 'utf16le'),
    'a.yaml: This is not a text file, or is UTF-16 with no byte-order mark',
  ],
  ['a binary file', Buffer.from([80, 75, 3, 4, 0, 0]), 'a.yaml: This is not a text file'],
])('%s is one mistake', async (_, text, start) => {
  expect((await refusal(loadOne(text))).slice(0, start.length)).toBe(start);
});

test('all the mistakes of all the files are listed at once, in order', async () => {
  const cwd = scratchFolder({
    'scenarios/a.yaml': `LAG:\n  - tps: 10\n  - TPS: 0\nride:\n  - forward: 5\ncolour: red\n${box('block: stone, from: [0, 0], to: [0, 0]')}`,
    'scenarios/b.yaml': `${RIDE}name: A\n${when('heading: 5')}`,
    'scenarios/c.json': '{\n"ride": [\n}',
  });
  const message = await refusal(loadScenarios([], { cwd, pluginNames: [] }));
  expect(message.match(/^\d+ mistakes|(?<=^ {2}scenarios\/)\S+/gm)).toEqual([
    '7 mistakes',
    ...['a.yaml:3:', 'a.yaml:5:', 'a.yaml:6:', 'a.yaml:7:', 'b.yaml:2:', 'b.yaml:3:', 'c.json:3:'],
  ]);
  expect(message).toContain('name: scenarios/a.yaml is also named "a"');
});

test('a mistake in one item of a list does not hide what is wrong with the next', async () => {
  const text = `course:
  blocks:
    - { block: cheese, ${FAR} }
    - { block: stone, from: [0, 0], to: [0, 0] }
ride:
  - forward: 5
  - dismount
  - back: 1s
expect:
  - { atMost: { speed: 1 } }
  - { when: { heading: 5 }, atMost: { breaks: 0 } }
`;
  expect((await refusal(loadOne(text))).match(/(?<=yaml:)\d+/g)).toEqual(['3', '4', '6', '8', '10', '11']);
});
