import type { IndexedData } from 'minecraft-data';
import type { Era } from './era.js';

/** What an era says of items and chat, which is all in the game's data. */
export function playerFactsOf(data: IndexedData): Pick<Era, 'items' | 'hasBossBars' | 'longestChat'> {
  const numbered = !data.supportFeature('blockStateId');
  return {
    items: new Map(
      data.itemsArray.map(({ name, id, stackSize }) => [name, { name, stackSize, ...(numbered && { id }) }]),
    ),
    hasBossBars: data.version['>=']('1.9'),
    longestChat: data.supportFeature('lessCharsInChat') ? 100 : 256,
  };
}
