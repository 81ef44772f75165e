// The packets of a click, which follow from what the client takes to have answered it.
import { expect, test } from 'vitest';
import { boxAt, minus, times } from '../../../harness/eras/box.js';
import { Hands } from '../../../harness/eras/hands/hands.js';
import { ModernClicks } from '../../../harness/eras/modern/client/clicks.js';
import { gameOf } from '../../../harness/eras/modern/game.js';

const { data, palette, features } = gameOf('1.21.4');
const eye = { x: 0.5, y: 1.62, z: 0.5 };
const stack = (name) => (name ? { itemCount: 1, itemId: data.itemsByName[name].id } : { itemCount: 0 });

/** A player on stone, who looks at `aim`. `block` or `entity` stands two blocks ahead. */
function player({ held, block = 'air', entity, sneaks = false, aim = { x: 0.5, y: 0.25, z: 2.5 } }) {
  const sent = [];
  const send = (name, data) => sent.push({ name, ...data });
  const way = minus(aim, eye);
  const position = { x: 0.5, y: 0, z: 2.5 };
  const hands = new Hands(data, send, new ModernClicks(send, features, () => ({ yaw: 0, pitch: 0, sneaks })), () => ({
    ...{ eye, sneaks, gaze: times(way, 1 / Math.hypot(way.x, way.y, way.z)) },
    blockAt: (x, y, z) =>
      palette.libraryBlock(palette.named(y < 0 ? 'stone' : `${[x, y, z]}` === '0,0,2' ? block : 'air').state),
    entities: entity ? [{ id: 7, name: entity, position, box: boxAt(position, { width: 1, height: 1 }) }] : [],
  }));
  hands.aim = aim;
  hands.handle({ name: 'set_slot', data: { windowId: 0, slot: 36, item: stack(held) } });
  return { hands, sent };
}

test.each([
  ['a boat on the ground', { held: 'oak_boat' }, 'block_place 0, use_item 0, arm_animation 0'],
  ['nothing on the ground', {}, 'block_place 0, block_place 1'],
  ['a compass on the ground', { held: 'compass' }, 'block_place 0, use_item 0, block_place 1'],
  ['a block on the ground', { held: 'stone' }, 'block_place 0, arm_animation 0'],
  ['a boat on a chest', { held: 'oak_boat', block: 'chest' }, 'block_place 0, arm_animation 0'],
  ['a boat on a sign', { held: 'oak_boat', block: 'oak_sign' }, 'block_place 0, arm_animation 0'],
  [
    'a boat on a chest, sneaking',
    { held: 'oak_boat', block: 'chest', sneaks: true },
    'block_place 0, use_item 0, arm_animation 0',
  ],
  ['a compass on a boat', { held: 'compass', entity: 'oak_boat' }, 'use_entity 0, use_entity 0, arm_animation 0'],
  ['nothing on a player', { entity: 'player' }, 'use_entity 0, use_entity 0, use_entity 1, use_entity 1'],
  ['a compass on ground that is out of reach', { held: 'compass', aim: { x: 0.5, y: 0, z: 5 } }, 'use_item 0'],
  ['a bow on the air', { held: 'bow', aim: { x: 9, y: 2, z: 0 } }, 'use_item 0, block_dig'],
])('a right click with %s sends what the client does, with each hand', (_, setting, packets) => {
  const { hands, sent } = player(setting);
  hands.use();
  hands.letGo();
  expect(sent.map(({ name, hand }) => [name, hand].join(' ').trim()).join(', ')).toBe(packets);
});

test('a click names the block, its face and the place on it', () => {
  const { hands, sent } = player({ block: 'stone', aim: { x: 0.25, y: 0.75, z: 2 } });
  hands.use();
  const [cursorX, cursorY, cursorZ] = [0.25, 0.75, 0].map((share) => expect.closeTo(share, 6));
  expect(sent[0]).toMatchObject({ location: { x: 0, y: 0, z: 2 }, direction: 2, cursorX, cursorY, cursorZ });
});

test('a left click on a block begins to dig and gives up, and on a boat hits it', () => {
  const [digger, hitter] = [player({ block: 'stone' }), player({ entity: 'oak_boat' })];
  for (const { hands } of [digger, hitter]) [hands.attack(), hands.letGo()];
  expect(digger.sent).toMatchObject([
    { name: 'block_dig', status: 0 },
    { name: 'arm_animation' },
    { name: 'block_dig', status: 1 },
  ]);
  expect(hitter.sent).toMatchObject([{ name: 'use_entity', target: 7, mouse: 1 }, { name: 'arm_animation' }]);
});

test('an item is selected in the hotbar, or swapped into the hand from the rest of the inventory', () => {
  const { hands, sent } = player({ held: 'stick' });
  const { inventory } = hands;
  inventory.handle({ name: 'set_player_inventory', data: { slotId: 3, contents: stack('feather') } });
  inventory.handle({ name: 'set_slot', data: { windowId: 0, stateId: 5, slot: 20, item: stack('compass') } });
  const selected = ['feather', 'compass', 'emerald'].map((item) => inventory.select((name) => name === item));
  expect(selected).toEqual([true, true, false]);
  expect(inventory.nameOf(inventory.held)).toBe('compass');
  expect(sent).toMatchObject([
    { name: 'held_item_slot', slotId: 3 },
    { name: 'window_click', windowId: 0, stateId: 5, slot: 20, mode: 2, mouseButton: 3 },
    { name: 'close_window', windowId: 0 },
  ]);
});
