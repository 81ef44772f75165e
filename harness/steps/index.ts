import { type Needs, type Scenario, type Step, stepsOf } from '../model/index.js';
import { codeStep } from './code.js';
import type { Handles } from './code-handles.js';
import { commandStep } from './command.js';
import { drive } from './drive.js';
import { attack, click, look, select, use } from './hands.js';
import { together } from './heat.js';
import type { StepKind } from './kind.js';
import { board, walk } from './on-foot.js';
import { crash, restart } from './outages.js';
import { say } from './player.js';
import { readFile } from './read-file.js';
import { back, coast, face, forward, goto, holdKeys, turn } from './sailing.js';
import { dismount, reconnect, teleport } from './seat.js';
import { until } from './until.js';

/** The steps that are methods too, in a scenario in code. */
const PLAIN_STEPS = {
  forward,
  back,
  coast,
  hold: holdKeys,
  face,
  turn,
  goto,
  drive,
  together,
  teleport,
  command: commandStep,
  dismount,
  walk,
  board,
  reconnect,
  restart,
  crash,
  until,
  look,
  select,
  use,
  attack,
  click,
  say,
};

/** Every kind of step, by its name in a scenario. */
export const STEPS = { ...PLAIN_STEPS, code: codeStep(PLAIN_STEPS, { file: readFile }) };

/** What the function of a scenario in code is given. */
export type RideHandles = Handles<typeof PLAIN_STEPS>;

export function kindOf({ kind }: Step): StepKind<Step> {
  return (kind === 'file' ? readFile : STEPS[kind]) as StepKind<Step>;
}

export function needsOf(scenario: Scenario): Needs {
  const all = stepsOf(scenario).map((step) => kindOf(step).needs?.(step) ?? {});
  return {
    commands: [...scenario.setup, ...all.flatMap(({ commands = [] }) => commands)],
    otherWorld: all.some(({ otherWorld }) => otherWorld),
    reconnect: all.some(({ reconnect }) => reconnect),
    realSteps: all.flatMap(({ realSteps = [] }) => realSteps),
    signals: all.flatMap(({ signals = [] }) => signals),
  };
}
