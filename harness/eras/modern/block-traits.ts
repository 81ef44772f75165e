// What minecraft-data does not say of blocks, by their names. Where one was renamed in 1.13, both names are here.
// The sweep of blocks holds each list to the game.

import { named } from '../named.js';

export const USUAL_FRICTION = 0.6;
export const FRICTION: Record<string, number> = {
  ice: 0.98,
  packed_ice: 0.98,
  frosted_ice: 0.98,
  blue_ice: 0.989,
  slime: 0.8,
  slime_block: 0.8,
};
export const SLOW = named('soul_sand honey_block');
export const SLIME = named('slime slime_block');
export const BED = named('bed *_bed');
export const WATER = named('water flowing_water');
export const LAVA = named('lava flowing_lava');
export const ALWAYS_WATERLOGGED = named('bubble_column kelp kelp_plant seagrass tall_seagrass');
export const LILY_PAD = named('waterlily lily_pad');
export const AIR = named('air cave_air void_air');
export const FENCE = named('fence *_fence');
export const WALL_OR_GATE = named('*_wall *fence_gate');
export const CLIMBABLE = named('ladder scaffolding vine *_vines *_vines_plant');
export const INSIDE = {
  web: 'cobweb',
  cobweb: 'cobweb',
  powder_snow: 'powderSnow',
  sweet_berry_bush: 'berryBush',
  honey_block: 'honey',
} as const;

/** Whatever their shapes, water takes these for a bank, and those for a gap. */
export const BANK =
  named(`*sign *banner *pressure_plate *fence_gate (?!resin)*_wall dead_*coral* *chain *lantern cake turtle_egg
  dried_ghast conduit bamboo bell amethyst_cluster *_amethyst_bud sculk_vein *lightning_rod pointed_dripstone
  moving_piston`);
export const GAP = named('ladder snow end_rod chorus_* azalea flowering_azalea big_dripleaf scaffolding');
/** Whatever their shapes, these have whole faces for falling water, and those have none. */
export const WHOLE_FACES = named('soul_sand mud');
export const NO_FACES = named('ice frosted_ice *_leaves leaves leaves2 chorus_flower');

/** Besides whole blocks, these push a player out, and those do not. */
export const SUFFOCATING = named('soul_sand mud farmland dirt_path grass_path');
export const AIRY = named('*glass *_leaves mangrove_roots *copper_grate');

/** A piston breaks these, and all that has no shape but for the `FIRM`. */
export const BRITTLE = named(`*_bed *_door *_leaves *shulker_box *_head *_skull *candle *cake potted_* flower_pot
  decorated_pot *_amethyst_bud amethyst_cluster budding_amethyst pointed_dripstone bamboo cactus cocoa melon pumpkin
  carved_pumpkin jack_o_lantern chorus_* *azalea big_dripleaf *moss_block *moss_carpet lily_pad sea_pickle turtle_egg
  dragon_egg ladder snow scaffolding bell lantern soul_lantern *copper_lantern repeater comparator suspicious_*
  pitcher_crop *copper_golem_statue`);
export const FIRM = named('*rail *fence_gate *_wall powder_snow dead_*coral* light');
/** No piston moves these, nor what can't be mined. Most hold data of their own. */
export const FIXED = named(`*obsidian respawn_anchor reinforced_deepslate *anvil grindstone lodestone piston_head
  *sign *banner *chest barrel *furnace smoker dispenser dropper hopper crafter brewing_stand enchanting_table beacon
  conduit jukebox lectern *campfire beehive bee_nest *spawner vault daylight_detector *sculk_sensor sculk_catalyst
  sculk_shrieker chiseled_bookshelf *_shelf creaking_heart`);
export const NEVER_PULLED = named('*glazed_terracotta');
export const PISTON = named('piston sticky_piston');
