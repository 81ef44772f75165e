// The replay: maps, controls and charts on one clock.
import { horizontalDistance } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { Span } from '../../content/page-data.js';
import { detailOf } from '../data.js';
import { type Child, h } from '../dom.js';
import { pluginName } from '../parts.js';
import { charts } from './charts.js';
import { maps } from './maps.js';
import { player } from './player.js';
import { HELD, type Overlay, type Scene, SHOWN, sceneOf, spotAt, valueAt } from './scene.js';

const OVERLAY_STYLES = 4;

export interface Stage {
  element: HTMLElement;
  seek(seconds: number): void;
}

/** `others` are the same ride with other plugins. `moments` are those that the replay must reach. */
export function stage(scene: Scene, others: RideSummary[], moments: number[], signal: AbortSignal): Stage {
  const last = scene.frames.at(-1)?.seconds ?? 0;
  const start = Math.floor(Math.min(0, last - 1, ...moments));
  const span: Span = [start, Math.max(last, ...moments)];
  const caption = h('p', { class: 'moment' });
  const controls = player(span, show, signal);
  const [mapPanel, chartPanel] = [maps(scene), charts(scene, span, controls.seek, signal)];
  const overlays = new Map<RideSummary, Overlay>();
  const choices =
    others.length > 0 && h('p', { class: 'legend' }, h('b', {}, 'Overlay the same ride with'), others.map(choice));
  const element = h(
    'div',
    { class: 'stage' },
    mapPanel.element,
    controls.element,
    caption,
    choices,
    chartPanel.element,
  );

  let width = 0;
  const observer = new ResizeObserver(() => {
    if (element.clientWidth === width) return;
    width = element.clientWidth;
    // Drawing changes the height, which an observer may not do to what it observes.
    requestAnimationFrame(lay);
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', lay, { signal });
  return { element, seek: controls.seek };

  function lay(): void {
    if (signal.aborted) return;
    for (const panel of [mapPanel, chartPanel]) panel.lay([...overlays.values()]);
    controls.refresh();
  }

  function show(seconds: number): void {
    for (const panel of [mapPanel, chartPanel]) panel.seek(seconds);
    caption.textContent = describeMoment(scene, seconds);
  }

  function choice(ride: RideSummary, position: number): Child {
    const index = position % OVERLAY_STYLES;
    const { replay } = detailOf(ride);
    const change = (): void => {
      if (replay && !overlays.delete(ride)) overlays.set(ride, { ...sceneOf(ride, replay), index });
      lay();
    };
    return h(
      'label',
      { class: `overlay-${index}` },
      h('input', { type: 'checkbox', change, disabled: !replay }),
      pluginName(ride.plugin),
    );
  }
}

function describeMoment({ frames, replay }: Scene, seconds: number): string {
  const [shown, held] = [spotAt(frames, SHOWN, seconds), spotAt(frames, HELD, seconds)];
  const [shownSeat, heldSeat] = [replay.seats.shown, replay.seats.held].map((seats) => valueAt(seats, seconds) ?? null);
  const step = seconds <= replay.measuredUntil && valueAt(replay.steps, seconds);
  const frozen = replay.freezes.some(([from, to]) => from <= seconds && seconds < to);
  const shot = replay.shots.findLast((each) => each.seconds <= seconds && seconds < each.seconds + 1);
  const rewound = shot?.hitRewound ? ', and would have hit if judged by what the onlooker saw' : '';
  const seat = (vehicle: number | null | undefined): string => (vehicle === null ? 'out' : `in boat ${vehicle}`);
  return [
    shown && held && `The boats are ${horizontalDistance(shown, held).toFixed(1)} blocks apart.`,
    !held && 'The server has no boat.',
    frozen && 'The server is frozen.',
    shownSeat !== heldSeat &&
      `The rider sees themselves ${seat(shownSeat)}, and the server has them ${seat(heldSeat)}.`,
    shot && `The last shot ${shot.hitPresent ? 'hit' : `missed${rewound}`}.`,
    step && `The rider’s step is “${step}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}
