import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import type { ChatMessage } from 'prismarine-chat';
import type { ChatFormat, PlayerChat } from '../eras/era.js';

const chatOf = createRequire(import.meta.url)('prismarine-chat') as (version: string) => typeof ChatMessage;
const byVersion = new Map<string, (message: string) => string>();

/** A chat message as a player would read it, without its colours. It comes as JSON, or from 1.20.3 on as NBT. */
export function plainText(message: unknown, version: string): string {
  const read = byVersion.get(version) ?? readerFor(version);
  byVersion.set(version, read);
  return read(message as string);
}

/** The library fills in only `%s`, where 1.8 has `%d` and `%.2f` too, and leaves codes such as `§L` and `§x` in. */
function readerFor(version: string): (message: string) => string {
  const chat = chatOf(version);
  const phrases = Object.entries(minecraftData(version).language);
  const language = Object.fromEntries(
    phrases.map(([key, phrase]) => [key, phrase.replace(/%(\d+\$)?[\d.]*[df]/g, '%$1s')]),
  );
  return (message) => chat.fromNotch(message).toString(language).replace(/§./g, '');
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
