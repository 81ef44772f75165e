import registryOf from 'prismarine-registry';
import { expect, test } from 'vitest';
import { playerChatIn } from '../../harness/eras/modern/client/player-chat.js';
import { plainText, playerLine } from '../../harness/rider/chat.js';

test('chat is read as a player would read it', () => {
  expect(plainText('{"text":"§aLag: ","extra":[{"text":"10","color":"red"}," TPS"]}', '1.8.8')).toBe('Lag: 10 TPS');
  expect(plainText('{"translate":"chat.type.text","with":["Ann","hi"]}', '1.8.8')).toBe('<Ann> hi');
  expect(plainText('not JSON', '1.8.8')).toBe('not JSON');
});

test.each([
  ['Time is 1234', { translate: 'commands.time.query', with: ['1234'] }],
  ['There are 1/20 players online:', { translate: 'commands.players.list', with: [1, 20] }],
  ['Stopped debug profiling after 1.5 seconds (30 ticks)', { translate: 'commands.debug.stop', with: ['1.5', '30'] }],
  ['Go! 100%d', { text: '§L§x§F§f§0§0§0§0Go! 100%d' }],
])('numbers are filled in and every code is left out: %s', (line, message) => {
  expect(plainText(JSON.stringify(message), '1.8.8')).toBe(line);
});

const json = (text) => JSON.stringify({ text });
const nbt = (value) => ({ type: 'string', value });
const ownType = { data: { chat: { translationKey: '%s: %s', parameters: ['sender', 'content'] } } };

test.each([
  ['1.19', '<Ann> 5%s', 'player_chat', { type: 0, signedChatContent: json('5%s'), senderName: json('Ann') }],
  ['1.19.4', '* Ann rows', 'player_chat', { type: 1, plainMessage: 'rows', networkName: json('Ann') }],
  ['1.21.4', '<Ann> hi', 'player_chat', { type: { chatType: 0 }, plainMessage: 'hi', networkName: nbt('Ann') }],
  ['1.21.4', '[Rcon] go', 'profileless_chat', { type: { chatType: 4 }, message: nbt('go'), name: nbt('Rcon') }],
  ['1.21.4', 'Ann: hi', 'profileless_chat', { type: ownType, message: nbt('hi'), name: nbt('Ann') }],
  ['1.21.4', 'hi', 'profileless_chat', { type: { chatType: 99 }, message: nbt('hi'), name: nbt('Ann') }],
])('on %s a line in parts is put together as "%s"', (version, line, name, data) => {
  const registry = registryOf(version);
  const codec = registry.loginPacket.dimensionCodec;
  for (const part of codec.type ? [codec] : Object.values(codec)) registry.loadDimensionCodec(part);
  expect(playerLine(playerChatIn({ name, data }), registry, version)).toBe(line);
});
