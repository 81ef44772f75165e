import type { Era } from '../../eras/era.js';
import { list, mapping, shortOrFull } from '../../input/collections.js';
import { refine } from '../../input/reader.js';
import { line, whole } from '../../input/scalars.js';
import { findWord, show, suggest } from '../../input/words.js';
import type { ItemStack } from '../../model/index.js';

const SLOTS = 36;

export function items(era: Era | undefined) {
  const item = refine(line, (typed, { refuse }) => {
    if (!era) return { name: typed, stackSize: 64 };
    const names = [...era.items.keys()];
    const bare = typed.replace(/^minecraft:/i, '');
    const name = findWord(bare, ['boat']) ? era.boats[0] : findWord(bare, names);
    const fix = (): string => suggest(bare, names, 'Use its name in that version, such as stick.');
    return era.items.get(name ?? '') ?? refuse(`Minecraft ${era.version} has no item ${show(typed)}. ${fix()}`);
  });
  const full = mapping({
    item: item.describe('An item as the ridden version names it. boat is the usual boat of any version.'),
    count: whole(1, SLOTS * 64)
      .prefault(1)
      .describe('How many.'),
    data: whole(0, 32_767).prefault(0).describe("The item's data value, on versions that have them."),
  });
  return refine(list(shortOrFull(item, full), { max: SLOTS }), (all, { refuse }): ItemStack[] => {
    const given = all.map((each) => ('item' in each ? each : { item: each, count: 1, data: 0 }));
    const slots = given.reduce((sum, { item, count }) => sum + Math.ceil(count / item.stackSize), 0);
    if (slots > SLOTS) refuse(`These take ${slots} slots, and an inventory has ${SLOTS}. Use fewer.`);
    return given.map(({ item, count, data }, index) => {
      const id = 'id' in item ? item.id : undefined;
      if (era && data !== 0 && id === undefined) {
        refuse(`Items have no data values in Minecraft ${era.version}. Use the item's own name.`, index, 'data');
      }
      return { item: item.name, id, data, count };
    });
  });
}
