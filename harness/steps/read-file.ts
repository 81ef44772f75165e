// What `server.file` does in code. It is no step of a list, which checks files with `sees`.
import { pluginsFile } from '../input/paths.js';
import { refine } from '../input/reader.js';
import { answerMs } from '../lag/schedule.js';
import { UsageError } from '../support/errors.js';
import { fillIn } from './fill-in.js';
import { awaiting, defineStep, PATIENCE_MS } from './kind.js';

export const readFile = defineStep(
  refine(pluginsFile, (path) => ({ kind: 'file' as const, path })),
  {
    detail: ({ path }) => path,
    onFoot: true,
    limitMs: (lag) => PATIENCE_MS + answerMs(lag),
    *take(context, { path }, { held, limitMs }) {
      const reading = context.lane.readFile?.(fillIn(path, context));
      if (!reading) throw new UsageError("The embedded server has no plugins' files. Use a real one.");
      return (yield* awaiting(reading, held, limitMs)).text;
    },
  },
);
