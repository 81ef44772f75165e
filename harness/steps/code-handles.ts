// What the function of a scenario in code works with.
import type { Bot } from 'mineflayer';
import type { z } from 'zod';
import type { Lag, Point, Step } from '../model/index.js';
import type { Call, RideContext } from './kind.js';
import type { UntilMatch } from './until.js';

export type TypedSteps = Record<string, { typed: z.ZodType<Step> }>;

/** What a step gives, where that is more than its end. */
interface Gives {
  until: UntilMatch;
  command: string[];
}

type Method<Input, Result> = true extends Input
  ? (given?: Exclude<Input, true>) => Promise<Result>
  : (given: Input) => Promise<Result>;
type Methods<Steps extends TypedSteps> = {
  [Kind in keyof Steps]: Method<z.input<Steps[Kind]['typed']>, Kind extends keyof Gives ? Gives[Kind] : undefined>;
};

type RiderHandle<Steps extends TypedSteps> = Methods<Steps> & {
  readonly name: string;
  readonly seated: boolean;
  /** Where the rider is shown their boat. */
  readonly boat: Point | null;
};

/** Places are the scenario's. */
export interface Handles<Steps extends TypedSteps> {
  rider: RiderHandle<Steps> & { readonly bot: Bot };
  /** The others, by their names. They take the steps that are asked of them once their own are over. */
  riders: Record<string, RiderHandle<Steps>>;
  /** Waits until every rider has reached this word. */
  together(word: string): Promise<undefined>;
  server: {
    /** Runs a console command, and gives the lines of its reply. */
    command(line: string): Promise<string[]>;
    /** Gives the text of a file under plugins/ as it is now, or `null` if there is none. */
    file(path: string): Promise<string | null>;
    /** Where the server has the rider's boat. */
    readonly boat: Point | null;
  };
  /** The name of this ride's plugin. */
  plugin: string;
  lag: Lag;
}

export function handlesOf(
  context: RideContext,
  steps: TypedSteps,
  on: { call(call: Call, whose: RideContext): void; bot(): void },
): Handles<TypedSteps> {
  const { rider, recorder, server, ride } = context;
  const take = (kind: string, given: unknown = null, whose = context): Promise<unknown> => {
    const { data: step, error } = (steps[kind] as TypedSteps[string]).typed.safeParse(given);
    if (!step) throw new TypeError(`${kind}: ${error.issues.map(({ message }) => message).join(' ')}`);
    // Made here, so that its stack has the line of the call.
    const refusal = new Error();
    return new Promise((resolve, reject) =>
      on.call({ step, resolve, reject: (message) => reject(Object.assign(refusal, { message })) }, whose),
    );
  };
  const inScenario = (at?: Point | null): Point | null => (at ? recorder.place({ x: at.x, y: at.y, z: at.z }) : null);
  const handleOn = (whose: RideContext): RiderHandle<TypedSteps> =>
    ({
      ...Object.fromEntries(Object.keys(steps).map((kind) => [kind, (given: unknown) => take(kind, given, whose)])),
      name: whose.riderName,
      get seated() {
        return whose.rider.seated;
      },
      get boat() {
        return inScenario(whose.rider.boat?.position);
      },
    }) as RiderHandle<TypedSteps>;
  const bot = (): Bot | undefined => {
    on.bot();
    return rider.session?.bot;
  };
  const others = context.everyone().filter((each) => each !== context);
  return {
    rider: Object.defineProperty(handleOn(context), 'bot', {
      get: bot,
      enumerable: true,
    }) as Handles<TypedSteps>['rider'],
    riders: Object.fromEntries(others.map((each) => [each.riderName, handleOn(each)])),
    together: (word) => take('together', word) as Promise<undefined>,
    server: {
      command: (line) => take('command', line) as Promise<string[]>,
      file: (path) => take('file', path) as Promise<string | null>,
      get boat() {
        return inScenario(server.latest?.boat);
      },
    },
    plugin: ride.identity.plugin,
    lag: structuredClone(ride.identity.lag),
  };
}
