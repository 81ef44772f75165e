import { expect, test } from 'vitest';
import { plainText } from '../../harness/rider/chat.js';

test('chat is read as a player would read it', () => {
  expect(plainText('{"text":"§aLag: ","extra":[{"text":"10","color":"red"}," TPS"]}', '1.8.8')).toBe('Lag: 10 TPS');
  expect(plainText('{"translate":"chat.type.text","with":["Ann","hi"]}', '1.8.8')).toBe('<Ann> hi');
  expect(plainText('not JSON', '1.8.8')).toBe('not JSON');
});
