import { hold, holdUntil, type Key, type Ticks } from '../eras/keys.js';
import { mapping, shortOrFull } from '../input/collections.js';
import { refine } from '../input/reader.js';
import { choice, command, line, permissions } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import type { CommandStep } from '../model/index.js';
import { fillIn } from './fill-in.js';
import { awaiting, defineStep, PATIENCE_MS, Refusal, type RideContext } from './kind.js';

/** A reply is taken to be whole once the chat has been quiet for this long. */
const QUIET_MS = 200;
/** How long a command that may have no reply is listened to, besides the lag. */
const LISTEN_MS = 1000;

const typed = refine(
  shortOrFull(
    command,
    mapping({
      run: command.describe(
        "The command. {rider} is the rider's name, {x} {y} {z} their place, {surface} the water's y.",
      ),
      as: choice('sender', ['console', 'rider']).prefault('console').describe('Who sends it.'),
      permissions: permissions.prefault([]).describe('What the rider holds for this command, besides their own.'),
      reply: line.optional().describe('Text that the reply must contain.'),
    }),
  ),
  (given, { refuse }): CommandStep => {
    if (typeof given === 'string') return { kind: 'command', command: given, as: 'console', permissions: [] };
    const { run, ...rest } = given;
    if (rest.as === 'console' && rest.permissions.length > 0) {
      return refuse('The console needs no permissions. Add as: rider, or remove them.', 'permissions');
    }
    return { kind: 'command', command: run, ...rest };
  },
).describe('Run a command, from the console unless it says otherwise.');

export const commandStep = defineStep(typed, {
  detail: (step) => step.command,
  onFoot: true,
  asks: 'anywhere',
  needs: (step) => ({ commands: [step.command] }),
  limitMs: (lag) => PATIENCE_MS + answerMs(lag),
  *take(context, step, { held, limitMs }) {
    const command = fillIn(step.command, context);
    const lines =
      step.as === 'console'
        ? yield* awaiting(context.lane.console(command), held, limitMs)
        : yield* askAsRider(context, { ...step, command }, held, limitMs);
    const expected = step.reply && fillIn(step.reply, context);
    context.recorder.add({ type: 'reply', command, lines, expected });
    return lines.join('\n').includes(expected ?? '') ? lines : new Refusal(`"${command}" gave the wrong reply.`);
  },
});

function* askAsRider(context: RideContext, step: CommandStep, keys: readonly Key[], limitMs: number): Ticks<string[]> {
  const { lane, rider, ride } = context;
  const standing = ride.scenario.rider.permissions;
  yield* awaiting(lane.permit([...standing, ...step.permissions]), keys, limitMs);
  const heard = rider.session?.heard ?? [];
  heard.length = 0;
  rider.session?.say(`/${step.command}`);
  yield* holdUntil(keys, () => heard.length > 0, step.reply ? limitMs : LISTEN_MS + answerMs(ride.identity.lag));
  for (let counted = 0, waited = 0; heard.length > counted && waited < limitMs / 2; waited += QUIET_MS) {
    counted = heard.length;
    yield* hold(keys, QUIET_MS);
  }
  const lines = heard.flatMap((message) => message.split('\n'));
  yield* awaiting(lane.permit(standing), keys, limitMs);
  return lines;
}
