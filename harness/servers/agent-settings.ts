// The variables of a sealed server. The agent's Settings and the probe read those that begin with WAKELINE_.
import type { ServerPlan } from '../model/index.js';
import { UsageError } from '../support/errors.js';

export interface AgentSettings {
  plan: Pick<ServerPlan, 'plugin' | 'earlierMs'>;
  /** The tested plugin's jar, as a path under the server's folder. Empty if there is none. */
  tested: string;
  /** With one, the server keeps simulated time. */
  seed?: number;
}

export function variablesFor({ plan: { plugin, earlierMs = 0 }, tested, seed }: AgentSettings): Record<string, string> {
  return {
    ...variablesNamed(plugin.env ?? []),
    WAKELINE_TESTED: tested,
    WAKELINE_SEED: `${seed ?? ''}`,
    WAKELINE_EARLIER_MS: `${earlierMs}`,
    WAKELINE_REACH: (plugin.reach ?? []).join(),
    WAKELINE_MAVEN_MIRROR: mavenMirror(),
  };
}

/** Those of the caller's that are set. */
export function variablesNamed(names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]])),
  );
}

function mavenMirror(): string {
  const typed = process.env.WAKELINE_MAVEN_MIRROR?.trim();
  if (!typed) return '';
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && !url.username) return url.href;
  throw new UsageError(
    'Expected WAKELINE_MAVEN_MIRROR to be the http or https address of a Maven repository, with no password in it.',
  );
}
