import { createRequire } from 'node:module';
import type { ChatMessage } from 'prismarine-chat';
import type { ChatFormat, PlayerChat } from '../eras/era.js';

const chatOf = createRequire(import.meta.url)('prismarine-chat') as (version: string) => typeof ChatMessage;
const byVersion = new Map<string, typeof ChatMessage>();

/** A chat message as a player would read it, without its colours. It comes as JSON, or from 1.20.3 on as NBT. */
export function plainText(message: unknown, version: string): string {
  const reader = byVersion.get(version) ?? chatOf(version);
  byVersion.set(version, reader);
  return reader.fromNotch(message as string).toString();
}

/** What Mineflayer's registry keeps of the chat types that the server has sent. */
export interface ChatFormats {
  chatFormattingByName?: Record<string, ChatFormat & { id: number }>;
}

export function playerLine({ format, parts }: PlayerChat, known: ChatFormats, version: string): string {
  const listed = Object.values(known.chatFormattingByName ?? {}).find(({ id }) => id === format);
  const { formatString = '%s', parameters = ['content'] } = typeof format === 'number' ? (listed ?? {}) : format;
  const texts = parameters.map((name) => ({ text: parts[name] ? plainText(parts[name], version) : '' }));
  return plainText(JSON.stringify({ translate: formatString, with: texts }), version);
}
