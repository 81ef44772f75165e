// What the function of a scenario in code works with.
import type { Bot } from 'mineflayer';
import type { z } from 'zod';
import type { Lag, Point, Step } from '../model/index.js';
import type { RideContext } from './kind.js';
import type { UntilMatch } from './until.js';

export type TypedSteps = Record<string, { typed: z.ZodType<Step> }>;

/** What a step gives, where that is more than its end. */
interface Gives {
  until: UntilMatch;
  command: string[];
}

type Method<Input, Result> = [Input] extends [true] ? () => Promise<Result> : (given: Input) => Promise<Result>;
type Methods<Steps extends TypedSteps> = {
  [Kind in keyof Steps]: Method<z.input<Steps[Kind]['typed']>, Kind extends keyof Gives ? Gives[Kind] : undefined>;
};

/** Places are the scenario's. */
export interface Handles<Steps extends TypedSteps> {
  rider: Methods<Steps> & {
    readonly name: string;
    readonly bot: Bot;
    readonly seated: boolean;
    /** Where the rider is shown their boat. */
    readonly boat: Point | null;
  };
  server: {
    /** Runs a console command, and gives the lines of its reply. */
    command(line: string): Promise<string[]>;
    /** Where the server has the rider's boat. */
    readonly boat: Point | null;
  };
  /** The name of this ride's plugin. */
  plugin: string;
  lag: Lag;
}

/** A step that the function has asked for. */
export interface Call {
  step: Step;
  resolve(result: unknown): void;
  reject(message: string): void;
}

export function handlesOf(
  { rider, riderName, recorder, server, ride }: RideContext,
  steps: TypedSteps,
  on: { call(call: Call): void; bot(): void },
): Handles<TypedSteps> {
  const take = (kind: string, given: unknown = null): Promise<unknown> => {
    const { data: step, error } = (steps[kind] as TypedSteps[string]).typed.safeParse(given);
    if (!step) throw new TypeError(`${kind}: ${error.issues.map(({ message }) => message).join(' ')}`);
    // Made here, so that its stack has the line of the call.
    const refusal = new Error();
    return new Promise((resolve, reject) =>
      on.call({ step, resolve, reject: (message) => reject(Object.assign(refusal, { message })) }),
    );
  };
  const methods = Object.fromEntries(Object.keys(steps).map((kind) => [kind, (given: unknown) => take(kind, given)]));
  const inScenario = (at?: Point | null): Point | null => (at ? recorder.place({ x: at.x, y: at.y, z: at.z }) : null);
  return {
    rider: {
      ...methods,
      name: riderName,
      get bot() {
        on.bot();
        return rider.session?.bot;
      },
      get seated() {
        return rider.seated;
      },
      get boat() {
        return inScenario(rider.boat?.position);
      },
    } as Handles<TypedSteps>['rider'],
    server: {
      command: (line) => take('command', line) as Promise<string[]>,
      get boat() {
        return inScenario(server.latest?.boat);
      },
    },
    plugin: ride.identity.plugin,
    lag: structuredClone(ride.identity.lag),
  };
}
