import {
  EVENKEEL_COMMANDS,
  type Needs,
  type PluginSetup,
  type Scenario,
  type SignalKind,
  startsOnFoot,
} from '../../../model/index.js';
import { RunError } from '../../../support/errors.js';
import { inRange } from '../../../support/versions.js';
import { type Box, forEachCell, grown } from '../../box.js';
import { type Blocks, stateOf } from '../physics/blocks.js';
import { TOUCH_BLOCKS } from '../physics/boat.js';
import { EMBEDDED_INFO } from './info.js';

export const EMBEDDED_SIGNALS: SignalKind[] = ['chat', 'log', 'line'];

/** They burn a boat, prick it or take it to another world. */
const UNMODELLED_BLOCKS = new Map(
  ['lava', 'flowing_lava', 'fire', 'cactus', 'portal', 'end_portal'].map((name) => [stateOf(name) >> 4, name]),
);

/** A course may have such blocks, as long as no boat comes to them. */
export function refuseUnmodelledBlocks(blocks: Blocks, hull: Box): void {
  forEachCell(grown(hull, -TOUCH_BLOCKS), (x, y, z) => {
    const name = UNMODELLED_BLOCKS.get(blocks.stateAt(x, y, z) >> 4);
    if (name) throw new RunError(`it has no model of what the block ${name} does to a boat. Use a real server.`);
  });
}

/** What the embedded server can't do of a plugin's set-up, each by the name that its author wrote. */
export function unsupportedInPlugin(plugin: PluginSetup): string[] {
  return [
    ...(plugin.jar ? ['a plugin jar'] : []),
    ...(plugin.with.length > 0 ? ['with'] : []),
    ...(Object.keys(plugin.files).length > 0 ? ['files'] : []),
    ...(Object.keys(plugin.serverFiles).length > 0 ? ['serverFiles'] : []),
    ...(plugin.prepare ? ['prepare'] : []),
    ...(plugin.teleport ? ['teleport'] : []),
    ...(plugin.mode || plugin.jar || plugin.setup.length === 0
      ? foreignCommands(plugin.setup)
      : ['setup with no mode']),
  ];
}

export function unsupportedInScenario(
  { course, serverFiles, prepare, start, rider, expect }: Scenario,
  needs: Needs,
): string[] {
  const { kind: server, version } = EMBEDDED_INFO;
  const own = expect
    .filter(({ when }) => when.server?.includes(server) ?? true)
    .filter(({ when }) => when.minecraft?.some((range) => inRange(version, range)) ?? true);
  const expected = own.flatMap(({ sees = [], never = [] }) => [...sees, ...never]);
  const lacking = [...needs.signals, ...expected].filter(({ kind }) => !EMBEDDED_SIGNALS.includes(kind));
  return [
    ...(course.world ? ['course.world'] : []),
    ...(Object.keys(serverFiles).length > 0 ? ['serverFiles'] : []),
    ...(prepare ? ['prepare'] : []),
    ...(start.board.by === 'click' ? [] : [startsOnFoot(start) ? 'a start on foot' : `boarding by ${start.board.by}`]),
    ...(needs.reconnect ? ['the step reconnect'] : []),
    ...needs.realSteps.map((name) => `the step ${name}`),
    ...(rider.items?.length ? ['rider.items'] : []),
    ...lacking.map(({ kind }) => `the signal ${kind}`),
    ...(own.some(({ atMost, atLeast }) => 'extraItems' in { ...atMost, ...atLeast }) ? ['the metric extraItems'] : []),
    ...foreignCommands(needs.commands),
  ];
}

function foreignCommands(lines: string[]): string[] {
  return lines.flatMap((line) => {
    const [name = '', verb] = line.toLowerCase().split(/\s+/);
    if (!EVENKEEL_COMMANDS.includes(name)) return [`the command ${name}`];
    return verb === 'record' ? [`the command ${name} record`] : [];
  });
}
