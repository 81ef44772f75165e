// What somebody who has never played the game needs in order to read the heat map.

import { html } from 'htm/preact';
import { spreadOf } from '../../../analysis/compare/spread.js';
import { checksThePlugin } from '../../content/checks.js';
import { gapSteps, HARM_WORDS } from '../../content/harm.js';
import { outcomesIn } from '../../content/verdict.js';
import { figure, isNoLag } from '../../content/words.js';
import { overview } from '../data.js';
import { type Child, details, harmMarks, legend, OUTCOME_MEANINGS, outcomeBadge } from '../parts.js';

export function guide(): Child {
  const [slight, bad, severe] = gapSteps(overview.rides);
  const calm = overview.rides.filter(
    ({ plugin, lag, metrics }) => plugin === 'none' && isNoLag(lag) && !metrics.handOffs,
  );
  const gaps = spreadOf(calm, 'maxDivergence');
  const scale = gaps ? `${figure('maxDivergence', gaps.max)} blocks in this run` : `up to about ${bad} blocks`;
  const meanings = [
    `gap up to ${slight}`,
    `up to ${bad}`,
    `up to ${severe}, or a big jump`,
    'more, or a lost boat or seat',
  ];
  const harms = HARM_WORDS.map(
    (word, level) =>
      html`<span><span class="swatch harm-${level}">${harmMarks(level)}${word}</span> ${meanings[level]}</span>`,
  );
  const outcomes = outcomesIn(overview.rides).map(
    (outcome) => html`<span>${outcomeBadge(outcome)} – ${OUTCOME_MEANINGS[outcome]}</span>`,
  );
  const drift = overview.rides.some(({ game }) => game.driverMovesBoat)
    ? html`the rider’s computer moves the boat, and the server takes each move or refuses it. Under lag a <b>gap</b> opens
        between their two boats, and a refusal throws the rider back (a <b>setback</b>).`
    : html`the rider’s computer and the server each move their own copy of a boat. Under lag a <b>gap</b> opens between
        the two: the rider is yanked back (a <b>jump</b>), or the boat is wrecked on something they never came near
        (a <b>phantom break</b>). A plugin tries to prevent that.`;
  const isOpen = !overview.hunt && !overview.rides.every(checksThePlugin) && matchMedia('(min-width: 40rem)').matches;
  const text = html`<div class="guide">
    <p class="introduction">
      In Minecraft, ${drift} Distances are in <b>blocks</b>, one metre each. <b>TPS</b> is the server’s speed in ticks a
      second: 20 is full speed, 10 is half. <b>Latency</b> is the network’s round trip.
      For scale, with no lag and no plugin the gap reaches ${scale}.
    </p>
    <div>
      <p>
        A cell’s word is the verdict, and its colour is what the rider suffered. Red alone is no failure: many rides are
        there to show what lag does. A ride that checks what the plugin did has no colour.
      </p>
      ${legend('Harm', harms)}
      ${legend('Verdict', outcomes)}
    </div>
  </div>`;
  return details('How to read this', isOpen, text);
}
