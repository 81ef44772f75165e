// What names a server: embedded, paper, docker, the last two with @VERSION, or a jar's path.
import type { ServerSource } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { show, suggest } from './words.js';

export const NO_FOLIA = 'Wakeline does not run Folia, whose regions tick on threads of their own. Use Paper.';
const KINDS = ['embedded', 'docker', 'paper'] as const;

export function readServer(typed: string): ServerSource {
  if (/\.jar$/i.test(typed.trim())) return { kind: 'jar', path: typed };
  const [, word, version] = /^([a-z]+)(?:\s*@\s*v?(\d+\.[\w.-]+))?$/.exec(typed.trim().toLowerCase()) ?? [];
  const kind = KINDS.find((each) => each === word);
  if (kind === 'embedded' && !version) return { kind };
  // Mojang calls 1.21.0 plain 1.21.
  if (kind && kind !== 'embedded') return { kind, version: version?.replace(/^(\d+\.\d+)\.0$/, '$1') };
  if (/^\s*folia\s*(@|$)/i.test(typed)) throw new UsageError(NO_FOLIA);
  const choices = `Use ${KINDS.join(', ')}, paper@VERSION, docker@VERSION or the path of a .jar.`;
  throw new UsageError(
    `Unknown server ${show(typed)}. ${typed.includes('@') ? choices : suggest(typed, KINDS, choices)}`,
  );
}

/** As `--server` takes it. */
export function serverText(source: ServerSource): string {
  return source.kind === 'jar' ? source.path : [source.kind, source.version].filter(Boolean).join('@');
}
