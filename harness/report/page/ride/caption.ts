// The moment of the replay, in words.
import { horizontalDistance } from '../../../model/index.js';
import type { RideDetail } from '../../content/page-data.js';
import { lapAt } from './laps.js';
import {
  AFOOT,
  breakOf,
  HELD,
  type Overlay,
  type Scene,
  SHOWN,
  seatWords,
  spotAt,
  type View,
  valueAt,
} from './scene.js';

/** It names the last few signals, for so long after each. */
const [TOLD_SIGNALS, TOLD_SECONDS] = [2, 1.5];

export function captionOf({ scene, overlays, laps, seconds }: View, { signals }: RideDetail): string {
  const lap = lapAt(laps, seconds);
  return [
    lap && `Lap ${lap.number}, after ${Math.max(0, seconds - lap.span[0]).toFixed(1)} s.`,
    ...describeMoment(scene, seconds),
    ...overlays.map((other) => describeWreck(other, seconds)),
    ...signals
      .filter(([at, kind]) => kind !== 'log' && at <= seconds + 0.001 && seconds < at + TOLD_SECONDS)
      .slice(-TOLD_SIGNALS)
      .map(([, kind, text]) => `Signal: ${kind} “${text}”.`),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeWreck(other: Overlay, seconds: number): string | undefined {
  const wreck = breakOf(other, seconds);
  return wreck && `The other boat (${other.name}) broke at ${wreck.seconds.toFixed(1)} s.`;
}

function describeMoment({ frames, replay }: Scene, seconds: number): unknown[] {
  const [shown, held, afoot] = [SHOWN, HELD, AFOOT].map((thing) => spotAt(frames, thing, seconds));
  const [shownSeat, heldSeat] = [replay.seats.shown, replay.seats.held].map((seats) => valueAt(seats, seconds) ?? null);
  const step = seconds <= replay.stepsUntil && valueAt(replay.steps, seconds);
  const frozen = replay.freezes.some(([from, to]) => from <= seconds && seconds < to);
  const shot = replay.shots.findLast((each) => each.seconds <= seconds && seconds < each.seconds + 1);
  const rewound = shot?.hitRewound ? ', and would have hit if judged by what the onlooker saw' : '';
  const hadBoat = frames.some((frame) => frame.seconds <= seconds && (frame.spots[SHOWN] || frame.spots[HELD]));
  return [
    afoot && `The rider is on foot at [${afoot.x.toFixed(1)}, ${afoot.z.toFixed(1)}].`,
    shown && held && `The boats are ${horizontalDistance(shown, held).toFixed(1)} blocks apart.`,
    !held && hadBoat && 'The server has no boat.',
    frozen && 'The server is frozen.',
    shownSeat !== heldSeat &&
      `The rider sees themselves ${seatWords(shownSeat)}, and the server has them ${seatWords(heldSeat)}.`,
    shot && `The last shot ${shot.hitPresent ? 'hit' : `missed${rewound}`}.`,
    step && `The rider’s step is “${step}”.`,
  ];
}
