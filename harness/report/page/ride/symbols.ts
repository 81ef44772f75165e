// What is drawn on a map, around its own origin and in pixels. Each has a shape of its own as well as a colour.
import { html } from 'htm/preact';
import type { Patch } from '../../content/page-data.js';
import type { Child } from '../parts.js';

export type SymbolName = keyof typeof SYMBOLS;

const BOAT = 'M-9-5.5H3L11 0 3 5.5H-9Z';

const PATCH_WORDS = { solid: ', in the way', ice: '', ground: ', as ground' };
const MOST_BLOCKS = 4;

const SYMBOLS = {
  shown: [BOAT, 'the boat that the rider sees'],
  held: [BOAT, 'the boat on the server'],
  seen: [BOAT, 'the boat that an onlooker sees'],
  afoot: ['M0-9a3 3 0 1 0 .01 0M0-3V3M-5-1H5M0 3-4 9M0 3 4 9', 'the rider on foot'],
  start: ['M0-4a4 4 0 1 0 .01 0Z', 'start'],
  jump: ['M0-5 5 0 0 5-5 0Z', 'a jump ends here'],
  setback: ['M-6-5H6L0 6Z', 'the server set the rider back to here'],
  break: ['M-7-7 7 7M7-7-7 7', 'the server broke the boat'],
  prevented: ['M-6-6H6V6H-6ZM-3 0H3', 'a break was prevented'],
  crash: ['M0-7V7M-6-3.5 6 3.5M-6 3.5 6-3.5', 'the rider saw a crash'],
  eject: ['M0 0V-15L10-11 0-7', 'the rider landed here'],
  'hand-off': ['M0-7a7 7 0 1 0 .01 0ZM0-2a2 2 0 1 0 .01 0Z', 'a teleport or a region crossing'],
  onlooker: ['M-9 0Q0-9 9 0 0 9-9 0ZM0-2a2 2 0 1 0 .01 0Z', 'an onlooker'],
  hit: ['M0-3a3 3 0 1 0 .01 0Z', 'a shot that hit'],
  miss: ['M-3-3 3 3M3-3-3 3', 'a shot that missed'],
  entity: ['M0-7 7 6H-7Z', 'a creature or a boat in the way'],
  touch: ['M-5-5H5V5H-5Z', 'the boat touched a wall'],
  'course-line': ['M0-9V9', 'a line of the course'],
  border: ['M-11 0H11', 'a region border'],
} satisfies Record<string, [path: string, meaning: string]>;

export function symbol(name: SymbolName, transform?: string, className: string = name): Child {
  const [path, meaning] = SYMBOLS[name];
  return html`<path class="symbol ${className}" d=${path} transform=${transform}><title>${meaning}</title></path>`;
}

export function mapKey(names: unknown[], patches: Patch[]): Child {
  const entry = (icon: Child, text: string): Child =>
    html`<span><svg viewBox="-12 -16 24 26" aria-hidden="true">${icon}</svg>${text}</span>`;
  const used = (Object.keys(SYMBOLS) as SymbolName[]).filter((name) => names.includes(name));
  const blocks = Object.entries(PATCH_WORDS).map(([kind, words]) => {
    const found = [...new Set(patches.filter(([own]) => own === kind).map(([, name]) => name.replaceAll('_', ' ')))];
    const listed = `${found.slice(0, MOST_BLOCKS).join(', ')}${found.length > MOST_BLOCKS ? ' and more' : ''}`;
    return found.length > 0 && entry(html`<path class="patch ${kind}" d="M-9-6H9V6H-9Z" />`, `${listed}${words}`);
  });
  return html`<p class="legend key">${used.map((name) => entry(symbol(name), SYMBOLS[name][1]))}${blocks}</p>`;
}
