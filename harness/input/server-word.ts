// The words for a server that is not a jar: embedded, paper, docker, and the last two with @VERSION.
import { SERVER_WORDS } from '../model/index.js';

export const SERVER_CHOICES = `${SERVER_WORDS.join(', ')}, paper@VERSION, docker@VERSION`;
export const NO_FOLIA = 'Wakeline does not run Folia, whose regions tick on threads of their own. Use Paper.';

export interface ServerWord {
  word: string;
  version?: string;
}

/** Undefined for anything else, such as a jar's path. */
export function readServerWord(typed: string): ServerWord | undefined {
  const [, word = '', version] = /^([a-z]+)(?:\s*@\s*v?(\d+\.[\w.-]+))?$/.exec(typed.trim().toLowerCase()) ?? [];
  if (!SERVER_WORDS.includes(word) || (version && word === 'embedded') || version?.endsWith('.jar')) return undefined;
  // Mojang calls 1.21.0 plain 1.21.
  return { word, version: version?.replace(/^(\d+\.\d+)\.0$/, '$1') };
}

export function isFolia(typed: string): boolean {
  return /^\s*folia\s*(@|$)/i.test(typed);
}
