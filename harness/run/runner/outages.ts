// Restarts and crashes, as the players of a ride go through them.
import { formatDuration } from '../../input/duration.js';
import type { Cancel, Outage, PlannedRide, Server } from '../../model/index.js';
import { Escaped, ServerDown } from '../../servers/real/server-process.js';
import type { RideContext } from '../../steps/kind.js';
import { messageOf, PluginFailed, UsageError } from '../../support/errors.js';
import type { Absences } from './absences.js';

export interface OutageListener extends Pick<RideContext, 'fault' | 'escape'> {
  riders(): { context: RideContext; absences: Absences }[];
  /** Every connection is gone. */
  down(): void;
  up(): Promise<void>;
  /** The server has not come back. */
  end(): void;
}

export class Outages {
  private isUnderWay = false;

  constructor(
    private readonly server: Server,
    private readonly listener: OutageListener,
  ) {}

  /** Sets the times of the lag's crashes. One that comes after the last step does not happen. */
  plan({ identity }: PlannedRide, origin: number): Cancel[] {
    return (identity.lag.crashes ?? []).map(({ atMs }) =>
      this.server.clock.at(origin + atMs, () => {
        if (this.listener.riders().every(({ context }) => context.progress.stopped)) return;
        this.begin('crash', `the crash at ${formatDuration(atMs)}`);
      }),
    );
  }

  /** `fault` is its name, unless a step asks for it. */
  begin(how: Outage, fault?: string): void {
    const { server, listener } = this;
    if (!server.restart) throw new UsageError(`The embedded server has no ${how}. Use a real one.`);
    if (this.isUnderWay) return;
    this.isUnderWay = true;
    const riders = listener.riders();
    for (const { absences } of riders) absences.serverDown(how, fault);
    listener.down();
    server
      .restart(
        how,
        riders.some(({ context }) => mayCrash(context.ride)),
      )
      .then((newcomers) => {
        this.isUnderWay = false;
        for (const [index, { absences }] of riders.entries()) absences.serverUp(newcomers[index] ?? false);
        return listener.up();
      })
      .catch((error) => this.fail(error, fault ?? `the ${how}`));
  }

  private fail(error: unknown, what: string): void {
    const { listener } = this;
    if (error instanceof Escaped) listener.escape(error.message);
    const isPluginsHang = error instanceof ServerDown && error.byPlugin;
    const kind = error instanceof PluginFailed ? 'dead' : isPluginsHang ? 'blocked' : 'error';
    listener.fault(kind, `After ${what}: ${messageOf(error)}`);
    listener.end();
  }
}

function mayCrash({ identity, scenario }: PlannedRide): boolean {
  return (
    Boolean(identity.lag.crashes?.length) ||
    scenario.ride.some((step) => step.kind === 'crash' || (step.kind === 'code' && /\bcrash\b/.test(`${step.run}`)))
  );
}
