// The replay: maps, controls and charts on one clock.
import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RideDetail, Span } from '../../content/page-data.js';
import type { Address } from '../address.js';
import { firstRiderOf } from '../data.js';
import { type Child, legend, pluginName } from '../parts.js';
import { Camera } from './camera.js';
import { captionOf } from './caption.js';
import { Charts } from './charts.js';
import { lapLineOf, lapsOf } from './laps.js';
import { Maps, spotsOf } from './maps.js';
import type { Player } from './player.js';
import type { Overlay, Scene } from './scene.js';
import { styleOfPlugin, styleOfRider } from './styles.js';

type Choices = Pick<Address, 'over' | 'rider'>;

interface StageProps {
  plugin: string;
  /** The same ride with each plugin, this one among them, as a scene for each rider. */
  plugins: Map<string, Scene[]>;
  detail: RideDetail;
  span: Span;
  player: Player;
  chosen: Choices;
  choose(choices: Choices): void;
}

export function Stage({ plugin, plugins, detail, span, player, chosen, choose }: StageProps): Child {
  const { seconds, seek, controls } = player;
  const { over = [] } = chosen;
  const { scene, riders, overlays, laps } = useMemo(() => arrange(plugin, plugins, chosen), [chosen]);
  const view = { scene, overlays, laps, seconds };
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
  const lacking = [
    ...over.filter((other) => !plugins.has(other)).map((other) => `an overlay of “${other}”`),
    ...(chosen.rider && chosen.rider !== scene.rider ? [`the rider “${chosen.rider}”`] : []),
  ];
  return [
    h(Maps, { ...view, turned }),
    controls,
    html`<p class="moment">${captionOf(view, detail)}</p>`,
    riders.length > 1 && legend('Follow', riderChoices),
    plugins.size > 1 && legend('Overlay the same ride with', pluginChoices),
    lacking.length > 0 &&
      html`<p class="unsure" role="alert">The link asks for ${lacking.join(' and ')}, which this ride does not have.</p>`,
    h(Charts, { ...view, detail, span, seek }),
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
  return {
    scene: riders.length > 1 ? followed : asPlugin(followed),
    riders,
    overlays,
    laps: lapsOf(followed, lapLineOf(riders)),
  };
}
