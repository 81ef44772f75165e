// Catches what a scenario's code throws where its function can't: in a listener, a timer or a promise that nobody awaits.
import { AsyncResource } from 'node:async_hooks';
import { EventEmitter } from 'node:events';
import type { Cancel } from '../../model/index.js';
import { type Scope, Scopes } from './scope.js';

/** The kind of asynchronous resource that takes a listener back to the scope in which it was added. */
export const LISTENER = 'ScenarioListener';

export interface Catcher {
  onError(error: unknown): void;
}

/** Node's own wrapper for `once` has the function that it stands for as its `listener`. */
type Listener = ((...args: unknown[]) => unknown) & { listener?: unknown };

const scopes: Scopes<Catcher> = new Scopes(() => [
  ...['on', 'addListener', 'prependListener'].map((key) =>
    scopes.intercept(EventEmitter.prototype, key, (catcher, [event, listener], add, emitter) =>
      typeof listener === 'function'
        ? add(event, guarded(listener as Listener, emitter as EventEmitter, event as string, catcher))
        : add(event, listener),
    ),
  ),
  claim('unhandledRejection', (reason) => void Promise.reject(reason)),
  claim('uncaughtException', (error) =>
    process.nextTick(() => {
      throw error;
    }),
  ),
]);

export function catchStrayErrors(catcher: Catcher): Scope {
  return scopes.open(catcher);
}

function guarded(listener: Listener, emitter: EventEmitter, event: string, catcher: Catcher): Listener {
  const origin = new AsyncResource(LISTENER);
  function guard(this: unknown, ...args: unknown[]): unknown {
    if (listener.listener) emitter.removeListener(event, guard);
    // The code emitted this itself, and so can catch it.
    if (scopes.current === catcher) return listener.apply(this, args);
    try {
      return origin.runInAsyncScope(listener, this, ...args);
    } catch (error) {
      return catcher.onError(error);
    }
  }
  return Object.assign(guard, { listener: listener.listener ?? listener });
}

/** Takes the errors that come from a scope. Any other goes where it would have gone, if need be by `raiseAgain`. */
function claim(event: 'unhandledRejection' | 'uncaughtException', raiseAgain: (error: unknown) => void): Cancel {
  const emitter: EventEmitter = process;
  let wanted = true;
  const listen = (): unknown => wanted && emitter.prependListener(event, onError);
  function onError(error: unknown): void {
    const catcher = scopes.current;
    if (catcher) {
      catcher.onError(error);
      return;
    }
    // Vitest only reports an error while no listener but its own is there.
    emitter.off(event, onError);
    if (emitter.listenerCount(event) === 0) raiseAgain(error);
    setImmediate(listen);
  }
  listen();
  return () => {
    wanted = false;
    emitter.off(event, onError);
  };
}
