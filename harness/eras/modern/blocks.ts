// What each block state does to a boat and to a player.
import { BlockStates } from '../block-states.js';
import { AXES } from '../box.js';
import * as traits from './block-traits.js';
import { coversFace, planesOf, shapesFor } from './physics/shapes.js';
import { SIDES } from './physics/water.js';
import type { Block } from './physics/world.js';

const f = Math.fround;
const SLOW_SPEED = f(0.4);
const BED_BOUNCE = f(0.66);
/** Blocks. A shape that is neither a block high nor this large on average, such as a carpet's, lets water by. */
const BULKY = 0.729;

type Corners = [number, number, number, number, number, number];

/** What follows from a shape, which many states share. */
type Form = Pick<Block, 'shapes' | 'planes'> & { isBulky: boolean; isWhole: boolean; wholeFaces: boolean[] };

export class Palette extends BlockStates {
  private readonly known = new Map<number, Block>();
  private readonly forms = new Map<number | undefined, Form>();
  private readonly byText = new Map<string, Block>();

  block(state: number): Block {
    let block = this.known.get(state);
    if (!block) {
      block = this.describe(state);
      this.known.set(state, block);
    }
    return block;
  }

  /** By its name and states, such as `piston_head[facing=up]`. */
  named(text: string): Block {
    const block = this.byText.get(text) ?? this.block(this.stateOf(text));
    this.byText.set(text, block);
    return block;
  }

  private describe(state: number): Block {
    const { name } = this.libraryBlock(state);
    const states = this.propertiesOf(state);
    const { shapes, planes, isBulky, isWhole, wholeFaces } = this.formOf(name, state);
    const is = (trait: RegExp): boolean => trait.test(name);
    const source = states.waterlogged === 'true' || is(traits.ALWAYS_WATERLOGGED);
    const bubbles = states.drag === 'true' ? 'sinkingBubbles' : 'risingBubbles';
    const blocksFlow = is(traits.BANK) || (isBulky && !is(traits.GAP));
    const hasWholeFaces = is(traits.WHOLE_FACES) || (name === 'snow' && states.layers === '8');
    return {
      state,
      name,
      shapes,
      shapesFor: shapesFor(name, states, shapes),
      planes,
      water: is(traits.WATER) ? Number(states.level) : source ? 0 : null,
      lava: is(traits.LAVA) ? Number(states.level) : null,
      friction: is(traits.LILY_PAD) ? null : f(traits.FRICTION[name] ?? traits.USUAL_FRICTION),
      speedFactor: is(traits.SLOW) ? SLOW_SPEED : 1,
      bounce: is(traits.SLIME) ? 1 : is(traits.BED) ? BED_BOUNCE : 0,
      isSlime: is(traits.SLIME),
      tall: is(traits.FENCE) ? 'fence' : is(traits.WALL_OR_GATE) ? 'wall' : null,
      blocksFlow,
      wallsFall: wholeFaces.map((isCovered) => hasWholeFaces || (isCovered && !is(traits.NO_FACES))),
      inside: name === 'bubble_column' ? bubbles : (traits.INSIDE[name as keyof typeof traits.INSIDE] ?? null),
      isClimbable: is(traits.CLIMBABLE),
      suffocates: is(traits.SUFFOCATING) || (blocksFlow && isWhole && !is(traits.AIRY)),
      byPiston: this.byPiston(name, states, shapes.length > 0),
      isAir: is(traits.AIR),
    };
  }

  private byPiston(name: string, { extended }: Record<string, string>, hasShape: boolean): Block['byPiston'] {
    if (traits.PISTON.test(name)) return extended === 'true' ? 'fixed' : 'moved';
    if (traits.FIXED.test(name) || (this.data.blocksByName[name]?.hardness ?? -1) < 0) return 'fixed';
    if (traits.BRITTLE.test(name) || !(hasShape || traits.FIRM.test(name))) return 'broken';
    return traits.NEVER_PULLED.test(name) ? 'pushed' : 'moved';
  }

  // Before 1.13, prismarine-block gives every stair and door the shape of its first state.
  private formOf(name: string, state: number): Form {
    const { blocks, shapes } = this.data.blockCollisionShapes;
    const ids = blocks[name] ?? [];
    const id = Array.isArray(ids) ? (ids[state - this.firstStateOf(name)] ?? ids[0]) : ids;
    const form = this.forms.get(id) ?? formFrom((shapes[`${id}`] ?? []) as unknown as Corners[]);
    this.forms.set(id, form);
    return form;
  }
}

function formFrom(corners: Corners[]): Form {
  const shapes = corners.map(([x, y, z, toX, toY, toZ]) => ({ min: { x, y, z }, max: { x: toX, y: toY, z: toZ } }));
  const [width, height, depth] = AXES.map(
    (axis) => Math.max(...shapes.map(({ max }) => max[axis])) - Math.min(...shapes.map(({ min }) => min[axis])),
  ) as [number, number, number];
  return {
    shapes,
    planes: planesOf(shapes),
    isBulky: height >= 1 || (width + height + depth) / 3 >= BULKY,
    isWhole: shapes.length === 1 && width * height * depth === 1,
    wholeFaces: SIDES.map(([dx, dz]) => coversFace(shapes, dx ? 'x' : 'z', Number(dx + dz > 0))),
  };
}
