/** Bad usage or input. The command line prints the message alone and exits with 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** The machine or a server let the run down. The command line prints the message alone and exits with 3. */
export class RunError extends Error {
  override name = 'RunError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The tested plugin could not start, by its own fault. */
export class PluginFailed extends RunError {}

/** A crash of the server's took an order with it. */
export class Interrupted extends RunError {}
