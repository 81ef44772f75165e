// Node's globals belong to the whole process, and a scenario's code shares it with other rides, a test or a program.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Cancel } from '../../model/index.js';

export interface Scope {
  /** The function is in the scope, and so is all that it sets off. */
  run<Result>(work: () => Result): Result;
  close(): void;
}

/** `call` is the function itself, on the object `self` that it was called on. */
type Instead<Value> = (value: Value, args: unknown[], call: (...args: unknown[]) => unknown, self: unknown) => unknown;

/** Scopes that each have a value. What `install` changes in the process lasts while any of them is open. */
export class Scopes<Value extends object> {
  private readonly storage = new AsyncLocalStorage<Value>();
  private readonly values = new Set<Value>();
  private undo: Cancel[] = [];

  constructor(private readonly install: () => Cancel[]) {}

  /** The value of the open scope that the caller is in. */
  get current(): Value | undefined {
    const value = this.storage.getStore();
    return value && this.values.has(value) ? value : undefined;
  }

  open(value: Value): Scope {
    if (this.values.size === 0) this.undo = this.install();
    this.values.add(value);
    return {
      run: (work) => this.storage.run(value, work),
      close: () => {
        if (!this.values.delete(value) || this.values.size > 0) return;
        for (const undo of this.undo.toReversed()) undo();
        this.storage.disable();
      },
    };
  }

  /** Has `instead` answer the calls of a function that are made in a scope. All others go to the function itself. */
  intercept(owner: object, key: string, instead: Instead<Value>): Cancel {
    return replace(owner, key, {
      apply: (original, self, args) => {
        const value = this.current;
        return value ? instead(value, args, original.bind(self), self) : Reflect.apply(original, self, args);
      },
    });
  }
}

/** Puts a proxy in the place of a function, until the result is called. */
export function replace(owner: object, key: string, handler: ProxyHandler<(...args: unknown[]) => unknown>): Cancel {
  const own = Object.getOwnPropertyDescriptor(owner, key);
  const value = new Proxy(Reflect.get(owner, key), handler);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  return () => {
    if (own) Object.defineProperty(owner, key, own);
    else Reflect.deleteProperty(owner, key);
  };
}
