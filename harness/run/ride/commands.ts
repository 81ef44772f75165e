import { hold, holdUntil, type Ticks } from '../../rider/pilot.js';
import type { Key } from '../../rider/player.js';
import type { CommandStep } from '../../scenario/types.js';
import { answerMs } from '../plan/route.js';
import { awaiting, type RideContext } from './context.js';

/** A reply is taken to be whole once the chat has been quiet for this long. */
const QUIET_MS = 200;
/** How long a command that may have no reply is listened to, besides the lag. */
const LISTEN_MS = 1000;

export function fillIn(command: string, riderName: string): string {
  return command.replaceAll('{rider}', riderName);
}

/** Runs a command and records its reply, while the rider keeps holding `keys`. */
export function* runCommand(context: RideContext, step: CommandStep, keys: readonly Key[], limitMs: number): Ticks {
  const command = fillIn(step.command, context.riderName);
  const lines =
    step.as === 'console'
      ? yield* awaiting(context.lane.console(command), keys, limitMs)
      : yield* askAsRider(context, { ...step, command }, keys, limitMs);
  const expected = step.reply && fillIn(step.reply, context.riderName);
  context.recorder.add({ type: 'reply', command, lines, expected });
}

function* askAsRider(context: RideContext, step: CommandStep, keys: readonly Key[], limitMs: number): Ticks<string[]> {
  const { lane, rider, ride } = context;
  const standing = ride.scenario.rider.permissions;
  yield* awaiting(lane.permit([...standing, ...step.permissions]), keys, limitMs);
  const heard = rider.session?.heard ?? [];
  const before = heard.length;
  rider.session?.send('chat', { message: `/${step.command}` });
  yield* holdUntil(keys, () => heard.length > before, step.reply ? limitMs : LISTEN_MS + answerMs(ride.identity.lag));
  for (let counted = before, waited = 0; heard.length > counted && waited < limitMs / 2; waited += QUIET_MS) {
    counted = heard.length;
    yield* hold(keys, QUIET_MS);
  }
  const lines = heard.slice(before).flatMap((message) => message.split('\n'));
  yield* awaiting(lane.permit(standing), keys, limitMs);
  return lines;
}
