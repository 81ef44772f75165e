// What somebody who has never played the game needs in order to read the heat map.
import { spreadOf } from '../../../analysis/compare/spread.js';
import { gapSteps, HARM_WORDS } from '../../content/harm.js';
import { OUTCOMES, outcomeOf } from '../../content/verdict.js';
import { figure, isNoLag } from '../../content/words.js';
import { overview } from '../data.js';
import { type Child, h } from '../dom.js';
import { harmMarks, OUTCOME_MEANINGS, outcomeBadge } from '../parts.js';

export function introduction(): Child {
  const term = (word: string): Child => h('b', {}, word);
  const plain = overview.rides.filter(({ plugin, lag }) => plugin === 'none' && isNoLag(lag));
  const calm = plain.filter(({ metrics }) => !metrics.handOffs);
  const scale = spreadOf(calm, 'maxDivergence');
  return h(
    'p',
    { class: 'introduction' },
    'In Minecraft, the rider’s computer and the server each move their own copy of a boat. Under lag a ',
    term('gap'),
    ' opens between the two: the rider is yanked back (a ',
    term('jump'),
    '), or the boat is wrecked on something they never came near (a ',
    term('phantom break'),
    '). A plugin tries to prevent that. Distances are in ',
    term('blocks'),
    ', one metre each. ',
    term('TPS'),
    ' is the server’s speed in ticks a second: 20 is full speed, 10 is half. ',
    term('Latency'),
    ' is the network’s round trip. For scale, with no lag and no plugin the gap reaches ',
    scale
      ? `${figure('maxDivergence', scale.max)} blocks in this run.`
      : `up to about ${gapSteps(overview.rides)[1]} blocks.`,
  );
}

export function legend(): Child {
  const [slight, bad, severe] = gapSteps(overview.rides);
  const meanings = [
    `gap up to ${slight}`,
    `up to ${bad}`,
    `up to ${severe}, or a big jump`,
    'more, or a lost boat or seat',
  ];
  const outcomes = new Set(overview.rides.map(outcomeOf));
  return [
    h(
      'p',
      {},
      'A cell’s colour is what the rider suffered, and its word is the verdict. Red alone is no failure: many rides are there to show what lag does.',
    ),
    h(
      'p',
      { class: 'legend' },
      h('b', {}, 'Harm'),
      HARM_WORDS.map((word, level) =>
        h('span', {}, h('span', { class: `swatch harm-${level}` }, harmMarks(level), word), ` ${meanings[level]}`),
      ),
    ),
    h(
      'p',
      { class: 'legend' },
      h('b', {}, 'Verdict'),
      OUTCOMES.filter((outcome) => outcomes.has(outcome)).map((outcome) =>
        h('span', {}, outcomeBadge(outcome), ` – ${OUTCOME_MEANINGS[outcome]}`),
      ),
    ),
  ];
}
