import minecraftData, { type IndexedData } from 'minecraft-data';
import { Palette } from './blocks.js';
import { type Features, featuresOf } from './features.js';

/** One version of the game. */
export interface Game {
  version: string;
  data: IndexedData;
  features: Features;
  palette: Palette;
}

const games = new Map<string, Game>();

export function gameOf(version: string): Game {
  let game = games.get(version);
  if (!game) {
    const data = minecraftData(version);
    const features = featuresOf(version);
    game = { version, data, features, palette: new Palette(version) };
    games.set(version, game);
  }
  return game;
}
