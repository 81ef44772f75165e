// Mineflayer takes a second to load, and to compile a version's protocol. That is put off until a player is needed.
import { createRequire } from 'node:module';
import type { Bot, BotOptions } from 'mineflayer';
import { lightAsBuffers } from './light.js';

const require = createRequire(import.meta.url);

export function createBot(options: BotOptions): Bot {
  return require('mineflayer').createBot(options);
}

/** Does that work now, while a server is busy. */
export function loadLibraries(version: string): void {
  require('mineflayer');
  const { createSerializer, createDeserializer } = require('minecraft-protocol');
  const options = { state: 'play', version, customPackets: lightAsBuffers(version) };
  createSerializer(options);
  createDeserializer(options);
}
