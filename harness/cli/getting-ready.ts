import type { GettingReady } from '../run/run.js';
import { clockTime, StatusLine } from './status-line.js';

/** Shows the last line of the downloads and builds, until `work` is ready to ride. Then it calls `announce`. */
export function whileGettingReady<Result>(
  work: (hooks: GettingReady) => Promise<Result>,
  announce: () => void = () => {},
  out?: NodeJS.WriteStream,
): Promise<Result> {
  let last: string | undefined;
  const line = new StatusLine((elapsedMs) => `Getting the server ready, ${clockTime(elapsedMs)}: ${last}`, out);
  const onProgress = (text: string): void => {
    const isFirst = last === undefined;
    last = text.replace(/\p{Cc}+/gu, ' ').trim() || (last ?? '');
    if (isFirst) line.start();
  };
  const onReady = (): void => {
    line.stop();
    announce();
  };
  return work({ onProgress, onReady }).finally(() => line.stop());
}
