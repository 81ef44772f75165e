// The replay: maps, controls and charts on one clock.
import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import { horizontalDistance } from '../../../model/index.js';
import type { ShownSignal, Span } from '../../content/page-data.js';
import type { Address } from '../address.js';
import { firstRiderOf } from '../data.js';
import { type Child, legend, pluginName } from '../parts.js';
import { Camera } from './camera.js';
import { Charts } from './charts.js';
import { Maps, spotsOf } from './maps.js';
import type { Player } from './player.js';
import { HELD, type Overlay, type Scene, SHOWN, seatWords, spotAt, valueAt } from './scene.js';
import { styleOfPlugin, styleOfRider } from './styles.js';

/** The caption names the last few signals, for so long after each. */
const [TOLD_SIGNALS, TOLD_SECONDS] = [2, 1.5];

type Choices = Pick<Address, 'over' | 'rider'>;

interface StageProps {
  plugin: string;
  /** The same ride with each plugin, this one among them, as a scene for each rider. */
  plugins: Map<string, Scene[]>;
  signals: ShownSignal[];
  span: Span;
  player: Player;
  chosen: Choices;
  choose(choices: Choices): void;
}

export function Stage({ plugin, plugins, signals, span, player, chosen, choose }: StageProps): Child {
  const { seconds, seek, controls } = player;
  const { over = [] } = chosen;
  const { scene, riders, overlays } = useMemo(() => arrange(plugin, plugins, chosen), [chosen]);
  // Chosen from the rides of all the plugins, so that the map lies the same way for each.
  const turned = useMemo(() => Camera.showing([...plugins.values()].flat().flatMap(spotsOf), 1, 1).turned, []);
  const pluginChoices = [...plugins].map(([other, scenes]) => {
    const toggle = (): void =>
      choose({ ...chosen, over: over.includes(other) ? over.filter((each) => each !== other) : [...over, other] });
    return (
      other !== plugin &&
      html`<label class="overlay-${styleOfPlugin(other)}">
      <input type="checkbox" checked=${over.includes(other)} onChange=${toggle} disabled=${!scenes[0]} />${pluginName(other)}
    </label>`
    );
  });
  const riderChoices = riders.map(
    ({ rider, name, index }) => html`<label class="overlay-${index}">
    <input type="radio" name="rider" checked=${rider === scene.rider} onChange=${() => choose({ ...chosen, rider })} />${name}
  </label>`,
  );
  return [
    h(Maps, { scene, overlays, seconds, turned }),
    controls,
    html`<p class="moment">${describeMoment(scene, seconds)} ${describeSignals(signals, seconds)}</p>`,
    riders.length > 1 && legend('Follow', riderChoices),
    plugins.size > 1 && legend('Overlay the same ride with', pluginChoices),
    h(Charts, { scene, overlays, seconds, signals, span, seek }),
  ];
}

/** The rider who is followed, and over them the ride's other riders and the same rider with the chosen plugins. */
function arrange(plugin: string, plugins: Map<string, Scene[]>, { over = [], rider }: Choices) {
  const riders = (plugins.get(plugin) ?? []).map(
    (each, place): Overlay => ({ ...each, name: each.rider ?? firstRiderOf(each.ride), index: styleOfRider(place) }),
  );
  const followed = (riders.find((each) => each.rider === rider) ?? riders[0]) as Overlay;
  const asPlugin = (each: Scene): Overlay => ({
    ...each,
    name: pluginName(each.ride.plugin),
    index: styleOfPlugin(each.ride.plugin),
  });
  const laid = [...plugins].flatMap(([other, scenes]) =>
    other !== plugin && over.includes(other)
      ? scenes.filter((each) => each.rider === followed.rider).map(asPlugin)
      : [],
  );
  const overlays = [...riders.filter((each) => each !== followed), ...laid];
  return { scene: riders.length > 1 ? followed : asPlugin(followed), riders, overlays };
}

function describeSignals(signals: ShownSignal[], seconds: number): string {
  const recent = signals.filter(([at, kind]) => kind !== 'log' && at <= seconds + 0.001 && seconds < at + TOLD_SECONDS);
  return recent
    .slice(-TOLD_SIGNALS)
    .map(([, kind, text]) => `Signal: ${kind} “${text}”.`)
    .join(' ');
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
