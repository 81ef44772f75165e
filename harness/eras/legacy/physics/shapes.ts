// The collision boxes of Minecraft 1.8's blocks. minecraft-data has them for a block that stands alone; the rules here,
// for those that join their neighbours and those that it has from later versions, were measured on Spigot 1.8.8.
import { type Box, overlaps, type Solid } from '../../box.js';
import { AIR, type Blocks, gameData, isFragile, nameOf, WATER } from './blocks.js';

type Cuboid = [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];
type Shape = Cuboid[];
type Side = readonly [dx: number, dz: number];
/** The state of the block so far from the one whose shape is wanted. */
type Around = (dx: number, dz: number, dy?: number) => number;
type Rule = (state: number, around: Around) => Shape;

const [EAST, WEST, SOUTH, NORTH] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
/** In the order of the data values of stairs. */
const SIDES: Side[] = [EAST, WEST, SOUTH, NORTH];
const CUBE: Cuboid = [0, 0, 0, 1, 1, 1];
const FENCE_HEIGHT = 1.5;
const DOOR_THICKNESS = 3 / 16;

/** Shaped as cubes, and yet nothing joins them or is put down on them. */
const SEE_THROUGH = /^(leaves2?|(stained_)?glass|(sticky_)?piston|tnt|ice|glowstone|beacon|sea_lantern)$/;
/** Lower than a cube, and treated as one. */
const NEARLY_CUBES = /^(soul_sand|end_portal_frame)$/;
const SHUNNED_BY_FENCES = /^((lit_)?pumpkin|melon_block|barrier|farmland)$/;
const SHUNNED_BY_PANES = /^((sticky_)?piston|mob_spawner|ice|beacon|slime|barrier|farmland|end_portal_frame)$/;
const PANES = /^(iron_bars|(stained_)?glass_pane)$/;
const FENCES = /fence$/;
/** Water flows past these as past air, though they have a box. */
const SLIGHT = /^(ladder|cocoa|flower_pot|skull|carpet)$|powered_(repeater|comparator)$/;
/** And not past these, though they may have none. */
const DAMS = /_(sign|banner|pressure_plate)$|fence_gate$/;

const RULES: [names: RegExp, rule: Rule][] = [
  [FENCES, fence],
  [PANES, pane],
  [/^cobblestone_wall$/, wall],
  [/_stairs$/, stairs],
  [/_door$/, door],
  [/^(trapped_)?chest$/, chest],
  [/^ladder$/, (state) => [slabOn([SOUTH, NORTH, EAST, WEST][(state & 15) - 2] ?? SOUTH, 1 / 8)]],
  [/^farmland$/, () => [CUBE]],
  [/^snow_layer$/, (state) => [[0, 0, 0, 1, (state & 7) / 8, 1]]],
  [/^waterlily$/, () => []],
];
const rules = new Map<number, Rule>();

/** The collision boxes that overlap `area`. Lily pads have none for a boat. */
export function solidsIn(blocks: Blocks, area: Box): Solid[] {
  const solids: Solid[] = [];
  for (let x = Math.floor(area.min.x); x <= area.max.x; x++) {
    // Fences reach up into the cell above their own.
    for (let y = Math.floor(area.min.y) - 1; y <= area.max.y; y++) {
      for (let z = Math.floor(area.min.z); z <= area.max.z; z++) {
        const state = blocks.stateAt(x, y, z);
        if (state === AIR || state === WATER) continue;
        const around: Around = (dx, dz, dy = 0) => blocks.stateAt(x + dx, y + dy, z + dz);
        for (const [x0, y0, z0, x1, y1, z1] of ruleOf(state)(state, around)) {
          const box = { min: { x: x + x0, y: y + y0, z: z + z0 }, max: { x: x + x1, y: y + y1, z: z + z1 } };
          if (overlaps(box, area)) solids.push({ name: nameOf(state), box });
        }
      }
    }
  }
  return solids;
}

export function isSolid(state: number): boolean {
  return !isFragile(state) && listedShapeOf(state).length > 0;
}

/** Whether a current goes around it, and not through it. */
export function damsWater(state: number): boolean {
  if (state === AIR) return false;
  const name = nameOf(state);
  return DAMS.test(name) || (isSolid(state) && !SLIGHT.test(name));
}

export function hasSolidTop(state: number): boolean {
  const name = nameOf(state);
  if (SEE_THROUGH.test(name) || /trapdoor$|^piston_head$/.test(name)) return false;
  if (name === 'snow_layer') return (state & 7) === 6;
  if (NEARLY_CUBES.test(name) || name === 'hopper') return true;
  return listedShapeOf(state).some(([x0, , z0, x1, y1, z1]) => x0 + z0 === 0 && x1 === 1 && y1 === 1 && z1 === 1);
}

function ruleOf(state: number): Rule {
  let rule = rules.get(state);
  if (!rule) {
    const shape = listedShapeOf(state);
    rule = RULES.find(([names]) => names.test(nameOf(state)))?.[1] ?? (() => shape);
    rules.set(state, rule);
  }
  return rule;
}

function listedShapeOf(state: number): Shape {
  const table = gameData.blockCollisionShapes;
  const entry = table.blocks[nameOf(state)];
  const index = Array.isArray(entry) ? (entry[state & 15] ?? entry[0]) : entry;
  return index === undefined ? [] : ((table.shapes[index] ?? []) as Shape);
}

function isCube(state: number): boolean {
  const [only, ...others] = listedShapeOf(state);
  return NEARLY_CUBES.test(nameOf(state)) || (others.length === 0 && String(only) === String(CUBE));
}

function holdsFences(state: number): boolean {
  const name = nameOf(state);
  return name.endsWith('fence_gate') || (isCube(state) && !SEE_THROUGH.test(name) && !SHUNNED_BY_FENCES.test(name));
}

/** East, west, south and north. */
function joined(around: Around, joins: (state: number) => boolean): boolean[] {
  return SIDES.map(([dx, dz]) => joins(around(dx, dz)));
}

/** A post that stands so far in from each side of its cell, stretched to the sides that it joins. */
function post(inset: number, height: number, [east, west, south, north]: (boolean | undefined)[]): Cuboid {
  return [west ? 0 : inset, 0, north ? 0 : inset, east ? 1 : 1 - inset, height, south ? 1 : 1 - inset];
}

function fence(state: number, around: Around): Shape {
  const isBrick = (each: number): boolean => nameOf(each) === 'nether_brick_fence';
  const isAlike = (other: number): boolean => FENCES.test(nameOf(other)) && isBrick(other) === isBrick(state);
  const [east, west, south, north] = joined(around, (other) => isAlike(other) || holdsFences(other));
  return [
    ...(south || north ? [post(3 / 8, FENCE_HEIGHT, [false, false, south, north])] : []),
    ...(east || west || !(south || north) ? [post(3 / 8, FENCE_HEIGHT, [east, west])] : []),
  ];
}

function pane(_state: number, around: Around): Shape {
  const sides = joined(
    around,
    (other) => PANES.test(nameOf(other)) || (isCube(other) && !SHUNNED_BY_PANES.test(nameOf(other))),
  );
  // One that joins nothing is a cross.
  const [east, west, south, north] = sides.includes(true) ? sides : sides.map(() => true);
  const shape: Shape = [];
  if (east || west) shape.push([west ? 0 : 0.5, 0, 7 / 16, east ? 1 : 0.5, 1, 9 / 16]);
  if (south || north) shape.push([7 / 16, 0, north ? 0 : 0.5, 9 / 16, 1, south ? 1 : 0.5]);
  return shape;
}

function wall(state: number, around: Around): Shape {
  const sides = joined(around, (other) => other >> 4 === state >> 4 || holdsFences(other));
  const [east, west, south, north] = sides;
  const isStraight = east === west && south === north && east !== south;
  return [post(isStraight ? 5 / 16 : 1 / 4, FENCE_HEIGHT, sides)];
}

function chest(state: number, around: Around): Shape {
  const sides = joined(around, (other) => other >> 4 === state >> 4);
  return [post(1 / 16, 7 / 8, sides)];
}

/** The lower half has the facing and whether it is open, and the upper half the hinge. */
function door(state: number, around: Around): Shape {
  const [lower, upper] = state & 8 ? [around(0, 0, -1), state] : [state, around(0, 0, 1)];
  const swing = lower & 4 ? (upper & 1 ? 3 : 1) : 0;
  return [slabOn([WEST, NORTH, EAST, SOUTH][(lower + swing) & 3] as Side, DOOR_THICKNESS)];
}

/** Stairs behind that run across cut the step down to a corner. Stairs in front that do so add a corner to it. */
function stairs(state: number, around: Around): Shape {
  const [low, high] = state & 4 ? [0.5, 0] : [0, 0.5];
  const facingOf = (other: number): Side | undefined =>
    nameOf(other).endsWith('_stairs') && (other & 4) === (state & 4) ? SIDES[other & 3] : undefined;
  const facing = facingOf(state) as Side;
  const across = (sign: number): Side | undefined => {
    const other = facingOf(around(sign * facing[0], sign * facing[1]));
    if (!other || Math.abs(other[0]) === Math.abs(facing[0])) return undefined;
    // Not if a straight flight goes on beside it.
    return facingOf(around(-sign * other[0], -sign * other[1])) === facing ? undefined : other;
  };
  const part = (dx: number, dz: number): Cuboid => {
    const [x0, , z0, x1, , z1] = slabOn([dx, dz], 0.5);
    return [x0, high, z0, x1, high + 0.5, z1];
  };
  const [outer, inner] = [across(1), across(-1)];
  const shape: Shape = [
    [0, low, 0, 1, low + 0.5, 1],
    part(facing[0] + (outer?.[0] ?? 0), facing[1] + (outer?.[1] ?? 0)),
  ];
  if (inner && !outer) shape.push(part(inner[0] - facing[0], inner[1] - facing[1]));
  return shape;
}

function slabOn([dx, dz]: Side, thickness: number): Cuboid {
  const span = (way: number): [number, number] => [way > 0 ? 1 - thickness : 0, way < 0 ? thickness : 1];
  const [[x0, x1], [z0, z1]] = [span(dx), span(dz)];
  return [x0, 0, z0, x1, 1, z1];
}
