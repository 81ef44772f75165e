import type { Clock } from '../model/index.js';
export function sleepUntil(clock: Clock, time: number): Promise<void> {
  return new Promise((resolve) => clock.at(time, resolve));
}

export const wallClock: Clock = {
  now: () => performance.now(),
  at(time, action) {
    const wait = (): NodeJS.Timeout => setTimeout(check, Math.max(0, Math.ceil(time - performance.now())));
    // Timers count from the event loop's cached time, so they can fire early.
    const check = (): void => {
      if (performance.now() < time) timer = wait();
      else void action();
    };
    let timer = wait();
    return () => clearTimeout(timer);
  },
};
