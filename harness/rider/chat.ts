import { createRequire } from 'node:module';
import type { ChatMessage } from 'prismarine-chat';

const chatOf = createRequire(import.meta.url)('prismarine-chat') as (version: string) => typeof ChatMessage;
const byVersion = new Map<string, typeof ChatMessage>();

/** A chat message as a player would read it, without its colours. It comes as JSON, or from 1.20.3 on as NBT. */
export function plainText(message: unknown, version: string): string {
  const reader = byVersion.get(version) ?? chatOf(version);
  byVersion.set(version, reader);
  return reader.fromNotch(message as string).toString();
}
