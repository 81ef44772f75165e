// A ride's findings beside its replay: maps, controls and charts on one clock.
import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { horizontalDistance } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { RideDetail, Span } from '../../content/page-data.js';
import { detailOf, rideLink } from '../data.js';
import { type Child, legend, pluginName, section } from '../parts.js';
import { Charts } from './charts.js';
import { findingsPanel } from './findings.js';
import { Maps } from './maps.js';
import { usePlayer } from './player.js';
import { HELD, type Scene, SHOWN, sceneOf, seatWords, spotAt, valueAt } from './scene.js';

const OVERLAY_STYLES = 4;

interface StoryProps {
  ride: RideSummary;
  detail: RideDetail;
  /** The same ride with other plugins. */
  others: RideSummary[];
  opening: number;
}

export function Story({ ride, detail, others, opening }: StoryProps): Child {
  const [scene, ...offered] = useMemo(() => [ride, ...others].map((each) => sceneOf(each, detailOf(each))), []);
  const last = scene?.frames.at(-1)?.seconds ?? 0;
  const moments = detail.findings.flatMap(({ seconds }) => seconds ?? []);
  const span: Span = [Math.floor(Math.min(0, last - 1, ...moments)), Math.max(last, ...moments)];
  const { seconds, seek, controls } = usePlayer(span, opening);
  const [moment, setMoment] = useState(opening);
  const go = (to: number): void => {
    history.replaceState(null, '', rideLink(ride.id, to));
    setMoment(to);
    seek(to);
    document.querySelector('.maps')?.scrollIntoView({ block: 'nearest' });
  };
  const [laid, setLaid] = useState<number[]>([]);
  const overlays = useMemo(
    () => offered.flatMap((other, at) => (other && laid.includes(at) ? { ...other, index: at % OVERLAY_STYLES } : [])),
    [laid],
  );
  const choices = others.map(({ plugin }, at) => {
    const toggle = (): void => setLaid(laid.includes(at) ? laid.filter((each) => each !== at) : [...laid, at]);
    return html`<label class="overlay-${at % OVERLAY_STYLES}">
      <input type="checkbox" onChange=${toggle} disabled=${!offered[at]} />${pluginName(plugin)}
    </label>`;
  });
  const stage = scene && [
    h(Maps, { scene, overlays, seconds }),
    controls,
    html`<p class="moment">${describeMoment(scene, seconds)}</p>`,
    others.length > 0 && legend('Overlay the same ride with', choices),
    h(Charts, { scene, overlays, seconds, span, seek }),
  ];
  return html`<div class="ride">
    ${findingsPanel(detail, moment, go)}
    ${section('Replay', stage ?? html`<p>${detail.problem ?? 'The ride ended before there was a boat.'}</p>`)}
  </div>`;
}

function describeMoment({ frames, replay }: Scene, seconds: number): string {
  const [shown, held] = [spotAt(frames, SHOWN, seconds), spotAt(frames, HELD, seconds)];
  const [shownSeat, heldSeat] = [replay.seats.shown, replay.seats.held].map((seats) => valueAt(seats, seconds) ?? null);
  const step = seconds <= replay.measuredUntil && valueAt(replay.steps, seconds);
  const frozen = replay.freezes.some(([from, to]) => from <= seconds && seconds < to);
  const shot = replay.shots.findLast((each) => each.seconds <= seconds && seconds < each.seconds + 1);
  const rewound = shot?.hitRewound ? ', and would have hit if judged by what the onlooker saw' : '';
  return [
    shown && held && `The boats are ${horizontalDistance(shown, held).toFixed(1)} blocks apart.`,
    !held && 'The server has no boat.',
    frozen && 'The server is frozen.',
    shownSeat !== heldSeat &&
      `The rider sees themselves ${seatWords(shownSeat)}, and the server has them ${seatWords(heldSeat)}.`,
    shot && `The last shot ${shot.hitPresent ? 'hit' : `missed${rewound}`}.`,
    step && `The rider’s step is “${step}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}
