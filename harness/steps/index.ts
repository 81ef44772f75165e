import type { Needs, Scenario, Step } from '../model/index.js';
import { commandStep } from './command.js';
import type { StepKind } from './kind.js';
import { board, walk } from './on-foot.js';
import { say, use } from './player.js';
import { back, coast, face, forward, goto, holdKeys, turn } from './sailing.js';
import { dismount, reconnect, teleport } from './seat.js';
import { until } from './until.js';

/** Every kind of step, by its name in a scenario. */
export const STEPS = {
  forward,
  back,
  coast,
  hold: holdKeys,
  face,
  turn,
  goto,
  teleport,
  command: commandStep,
  dismount,
  walk,
  board,
  reconnect,
  until,
  use,
  say,
};

export function kindOf({ kind }: Step): StepKind<Step> {
  return STEPS[kind] as StepKind<Step>;
}

export function needsOf({ setup, ride }: Scenario): Needs {
  const all = ride.map((step) => kindOf(step).needs?.(step) ?? {});
  return {
    commands: [...setup, ...all.flatMap(({ commands = [] }) => commands)],
    otherWorld: all.some(({ otherWorld }) => otherWorld),
    reconnect: all.some(({ reconnect }) => reconnect),
    realSteps: all.flatMap(({ realSteps = [] }) => realSteps),
    signals: all.flatMap(({ signals = [] }) => signals),
  };
}
