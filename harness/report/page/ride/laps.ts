// Each rider's laps, by the true stopwatch.
import { html } from 'htm/preact';
import type { Crossing } from '../../content/page-data.js';
import { firstRiderOf } from '../data.js';
import { type Child, section, type TableRow, table } from '../parts.js';
import type { Lap, Scene } from './scene.js';
import { styleOfRider } from './styles.js';

/** They are counted at the first of the course's lines that anybody came round to. */
export function lapLineOf(riders: Scene[]): string | undefined {
  const lapped = riders.flatMap(({ crossings }) => crossings.filter(({ lapSeconds }) => lapSeconds));
  return Object.keys(riders[0]?.sketch.lines ?? {}).find((name) => lapped.some(({ line }) => line === name));
}

export function lapsOf({ crossings }: Scene, lapLine: string | undefined): Lap[] {
  return crossings
    .flatMap(({ line, seconds, lapSeconds }) => (line === lapLine && lapSeconds ? { end: seconds, lapSeconds } : []))
    .map(({ end, lapSeconds }, index) => ({ number: index + 1, span: [end - lapSeconds, end], seconds: lapSeconds }));
}

export function lapAt(laps: Lap[], seconds: number): Lap | undefined {
  return laps.findLast(({ span: [from, to] }) => from <= seconds + 0.002 && seconds <= to);
}

export function lapWords(seconds: number): string {
  return `${seconds.toFixed(3)} s`;
}

/** On a course that nobody laps, it gives the time at each line. */
export function lapTable(riders: Scene[], go: (seconds: number, rider?: string) => void): Child {
  if (riders.every(({ crossings }) => crossings.length === 0)) return undefined;
  const lapLine = lapLineOf(riders);
  const laps = riders.map((scene) => lapsOf(scene, lapLine));
  const best = laps.flat().reduce((least, { seconds }) => Math.min(least, seconds), Number.POSITIVE_INFINITY);
  const lines = Object.keys(riders[0]?.sketch.lines ?? {});
  const heads =
    lapLine === undefined
      ? lines
      : laps.reduce((most, own) => (own.length > most.length ? own : most)).map(({ number }) => `Lap ${number}`);
  const rows = riders.map((scene, place): TableRow => {
    const cell = (value: number | undefined, moment = value): Child =>
      value === undefined || moment === undefined
        ? html`<td>–</td>`
        : html`<td><button class=${value === best ? 'best' : ''} onClick=${() => go(moment, scene.rider)}>${value.toFixed(3)}</button></td>`;
    const firstAt = (name: string): Crossing | undefined => scene.crossings.find(({ line }) => line === name);
    const cells = heads.map((head, index) =>
      lapLine === undefined
        ? cell(firstAt(head)?.seconds)
        : cell(laps[place]?.[index]?.seconds, laps[place]?.[index]?.span[0]),
    );
    return [
      html`<span class="overlay-${styleOfRider(place)}">${scene.rider ?? firstRiderOf(scene.ride)}</span>`,
      cells,
    ];
  });
  const meaning =
    lapLine === undefined
      ? 'When each rider’s boat first crossed each line, in seconds from the first step.'
      : `True times in seconds, from the line “${lapLine}” round to it again. The best is in bold.`;
  return section(
    lapLine === undefined ? 'Lines' : 'Laps',
    table({ class: 'figures laps' }, ['Rider', ...heads], rows),
    html`<p class="muted small">${meaning}</p>`,
  );
}
