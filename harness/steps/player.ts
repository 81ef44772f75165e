// What the rider types. It takes one tick, with the keys as they were.
import { refine } from '../input/reader.js';
import { line } from '../input/scalars.js';
import { TICK_MS } from '../model/index.js';
import { fillIn } from './fill-in.js';
import { defineStep } from './kind.js';

export const say = defineStep(
  refine(line, (text, { refuse }) =>
    text.includes('§') ? refuse('A server kicks a player who types §. Remove it.') : { kind: 'say' as const, text },
  ).describe('Type this into the chat. With a slash it is a command.'),
  {
    detail: ({ text }) => text,
    onFoot: true,
    mayBoard: true,
    asks: 'anywhere',
    needs: ({ text }) => (text.startsWith('/') ? { commands: [text.slice(1)] } : { realSteps: ['say'] }),
    reckon: () => ({ ms: TICK_MS }),
    *take(context, { text }, { held }) {
      context.rider.expectSeat();
      context.rider.session?.say(fillIn(text, context));
      yield context.rider.pilot.keep(held);
    },
  },
);
