// How much of the plugin a search reached, and what never ran.
import { html } from 'htm/preact';
import { METHOD_ROLES, type Reach } from '../../../model/index.js';
import { counted } from '../../content/words.js';
import { type Child, folded, foldedList } from '../parts.js';

/** `report` is the file that `--coverage` wrote beside the page. */
export function reachView(reach: Reach, report: string | undefined): Child {
  const meters = (['lines', 'branches'] as const).map((name) => {
    const [reached, all] = reach[name];
    return html`<label><meter max=${all} value=${reached} /> ${reached.toLocaleString('en')} of ${all.toLocaleString('en')} ${name}</label>`;
  });
  const missed = METHOD_ROLES.map((role) => {
    const all = reach.neverRan[role];
    const list = (): Child => foldedList(all, all.length, (method) => html`<code>${method}</code>`);
    return all.length > 0 && folded(`${counted(all.length, role)} never ran`, list);
  });
  return html`<div class="reach">
    <h4>What the rides reached of the plugin</h4>
    ${meters}${missed}
    ${report && html`<p>Line by line, for your IDE or genhtml: <a href=${report} download>${report}</a></p>`}
  </div>`;
}

/** Whether a sentence of the hunt's says only what `reachView` does. */
export function tellsReach(sentence: string, { lines, neverRan }: Reach): boolean {
  const figures = lines.map((count) => count.toLocaleString('en')).join(' of ');
  return (
    sentence.includes(`reached ${figures} lines`) ||
    METHOD_ROLES.some((role) => neverRan[role][0] && sentence.includes(`never ran: ${neverRan[role][0]}`))
  );
}
