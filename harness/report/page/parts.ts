// Small pieces that the overview and a ride's view share.
import { HARM_WORDS } from '../content/harm.js';
import type { Outcome } from '../content/verdict.js';
import { h } from './dom.js';

const OUTCOME_SIGNS: Record<Outcome, string> = {
  failed: '✗',
  error: '!',
  inconclusive: '?',
  'fault reproduced': '◆',
  passed: '✓',
  measured: '',
};

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  failed: 'an expectation was not met, or the plugin misbehaved',
  error: 'the ride could not run',
  inconclusive: 'the test machine kept bad time, so the figures can’t be trusted',
  'fault reproduced': 'a control: the ride was meant to show the fault, and did',
  passed: 'every expectation was met',
  measured: 'nothing was expected of the ride',
};

const PLUGIN_MEANINGS = new Map([
  ['none', 'The game as it is'],
  ['classic', 'The EvenKeel plugin moves the server’s boat to a guess at the rider’s'],
  ['resync', 'The EvenKeel plugin puts the rider back on the server’s boat once a minute'],
  ['catch-up', 'The EvenKeel plugin gives the boat the ticks that the server missed'],
]);

export function pluginMeaning(plugin: string): string | undefined {
  return PLUGIN_MEANINGS.get(plugin);
}

export function pluginName(plugin: string): string {
  return plugin === 'none' ? 'no plugin' : plugin;
}

export function outcomeBadge(outcome: Outcome): HTMLElement {
  const sign = OUTCOME_SIGNS[outcome];
  return h(
    'span',
    { class: `outcome ${outcome.replace(' ', '-')}`, title: OUTCOME_MEANINGS[outcome] },
    sign && h('span', { 'aria-hidden': 'true' }, `${sign} `),
    outcome,
  );
}

/** Says with a count of marks what the colour says. */
export function harmMarks(level: number): HTMLElement {
  return h('span', { class: 'marks', role: 'img', 'aria-label': `harm: ${HARM_WORDS[level]}` }, '▲'.repeat(level));
}

export function section(title: string, ...children: Parameters<typeof h>[2][]): HTMLElement {
  return h('section', {}, h('h2', {}, title), children);
}
