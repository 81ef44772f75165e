// Whether a client takes a right click to have been answered. That decides if it goes on to the item and the other hand.
import type { IndexedData } from 'minecraft-data';
import { named } from '../named.js';

/** `swing` and `quiet` both end the click. */
export type Answer = 'swing' | 'quiet' | 'pass';

const HANDLED_BLOCK = named(`*door *fence_gate *button lever *sign *chest barrel *shulker_box bed *_bed *furnace smoker
  crafting_table crafter dispenser dropper hopper *anvil enchanting_table brewing_stand beacon loom cartography_table
  grindstone smithing_table stonecutter bell note_block noteblock *repeater *comparator daylight_detector* dragon_egg
  flower_pot potted_* decorated_pot chiseled_bookshelf *_shelf`);
const LOCKED = named('iron_door iron_trapdoor');
/** Besides the items that have a block's name. */
const PLACED = named(`*_seeds *spawn_egg redstone string carrot potato *_berries cocoa_beans reeds sign flint_and_steel
  fire_charge armor_stand *item_frame painting firework_rocket fireworks powder_snow_bucket`);
const PLACED_ON_WATER = named('lily_pad waterlily frogspawn');
/** Tools, each with the blocks that it works. */
const WORKS: [RegExp, RegExp][] = [
  [named('*_shovel'), named('grass_block *dirt podzol mycelium')],
  [named('*_hoe'), named('grass_block *dirt dirt_path')],
  [named('*_axe'), /^(?!stripped).*_(log|wood|stem|hyphae)$/],
  [named('*minecart'), named('*rail')],
];
const VEHICLE = named('*boat *_raft *minecart*');
const TALKS = named('villager wandering_trader armor_stand armorstand interaction');
const AIMED = named('*boat *_raft *bucket lily_pad frogspawn');
const THROWN = named(`snowball *egg ender_pearl splash_potion lingering_potion experience_bottle wind_charge fishing_rod
  *book map`);
const DRAWN = named('bow crossbow trident shield spyglass goat_horn potion milk_bucket honey_bottle *_spear');

/** Does the block itself take the click? */
export function blockAnswers(block: string): boolean {
  return HANDLED_BLOCK.test(block) && !LOCKED.test(block);
}

export function itemAnswersOn(item: string, block: string, { blocksByName }: IndexedData): boolean {
  const isBlock = Object.hasOwn(blocksByName, item) && !PLACED_ON_WATER.test(item);
  return isBlock || PLACED.test(item) || WORKS.some(([tool, worked]) => tool.test(item) && worked.test(block));
}

export function entityAnswer(entity: string, sneaks: boolean): Answer {
  if (VEHICLE.test(entity)) return sneaks ? 'pass' : 'swing';
  return TALKS.test(entity) ? 'quiet' : 'pass';
}

/** `quiet` is for an item that stays in use until the button is let go. `reaches`: a block or a fluid is in reach. */
export function itemAnswer(item: string, reaches: boolean, { foodsByName }: IndexedData): Answer {
  if (DRAWN.test(item) || Object.hasOwn(foodsByName, item)) return 'quiet';
  return THROWN.test(item) || (reaches && AIMED.test(item)) ? 'swing' : 'pass';
}
