// The server only says that a piston moves. The client works out which blocks go with it, and moves them itself.
import type { Point } from '../../../model/index.js';
import { type Box, plus, shifted, times, ZERO } from '../../box.js';
import { directionOf } from '../../directions.js';
import type { Palette } from '../blocks.js';
import type { Body } from '../physics/body.js';
import { isSame, loadOf } from '../physics/piston-load.js';
import { PISTON_SPEED, shove } from '../physics/shove.js';
import { type Block, type BlockSolid, blockHolding, type World } from '../physics/world.js';
import type { KnownBlocks } from './block-changes.js';

/** The first byte of a `block_action`. After any other, a sticky piston leaves its block behind. */
const ACTION = { extend: 0, pull: 1 };
/** A block that has arrived waits so long for the server to put it there. */
const PATIENCE_TICKS = 5;

interface Moving {
  /** Where it is going. */
  cell: Point;
  /** What it will be there. */
  block: Block;
  /** The piston's. */
  facing: string;
  extending: boolean;
  /** It is the piston's own head. */
  isHead: boolean;
  /** From 0 to 1. */
  progress: number;
  waitedTicks: number;
}

export class Pistons {
  private moving: Moving[] = [];
  /** While a block pushes a body, those that go the same way are not in that body's way. */
  private pushing: Point | null = null;

  constructor(
    private readonly palette: Palette,
    private readonly blocks: KnownBlocks,
  ) {}

  get anyMoving(): boolean {
    return this.moving.length > 0;
  }

  trigger(base: Point, action: number): void {
    const piston = blockHolding(this.blocks, base);
    const { facing = 'up' } = this.palette.propertiesOf(piston.state);
    const ahead = directionOf(facing);
    const arm = plus(base, ahead);
    const pistonWith = (extended: boolean): Block =>
      this.palette.named(`${piston.name}[facing=${facing},extended=${extended}]`);
    const isSticky = piston.name === 'sticky_piston';
    if (action === ACTION.extend) {
      if (!this.carry(base, arm, facing, true)) return;
      const head = this.palette.named(`piston_head[facing=${facing},type=${isSticky ? 'sticky' : 'normal'}]`);
      this.start({ cell: arm, block: head, facing, extending: true, isHead: true });
      this.blocks.set(base, pistonWith(true).state);
      return;
    }
    const beyond = plus(arm, ahead);
    const unfinished = this.current().find((each) => isSame(each.cell, beyond) && each.facing === facing);
    this.clear(arm);
    this.start({ cell: base, block: pistonWith(false), facing, extending: false, isHead: true });
    if (isSticky && unfinished?.extending) this.finish(unfinished, unfinished.isHead);
    else if (isSticky && action === ACTION.pull) this.carry(base, beyond, facing, false);
  }

  /** Call it after the entities' tick. */
  tick(bodies: { body: Body; world: World }[]): void {
    const shoved = bodies.map((each) => ({ ...each, asked: ZERO }));
    for (const moving of this.current()) {
      const { cell, block, progress, isHead, extending } = moving;
      if (progress >= 1) {
        if (moving.waitedTicks++ >= PATIENCE_TICKS) this.finish(moving);
        continue;
      }
      const entersBase = isHead && !extending;
      const boxes = placed(moving, entersBase ? this.headOf(moving, progress > 0) : block);
      const travel = travelOf(moving);
      this.pushing = travel;
      for (const each of shoved) shove(each, { cell, block, boxes, travel, entersBase });
      this.pushing = null;
      moving.progress += PISTON_SPEED;
    }
  }

  solids(): BlockSolid[] {
    return this.current().flatMap((moving) => {
      const { cell, block, isHead, extending, progress, facing } = moving;
      const base = isHead && !extending ? this.palette.named(`piston[facing=${facing},extended=true]`).shapes : [];
      const givesWay = progress < 1 && this.pushing !== null && isSame(this.pushing, travelOf(moving));
      const carried = givesWay ? [] : placed(moving, isHead ? this.headOf(moving, extending === progress < 1) : block);
      const own = { name: block.name, cell, block: this.palette.named('moving_piston') };
      return [...base.map((shape) => shifted(shape, cell)), ...carried].map((box) => ({ ...own, box }));
    });
  }

  /** Less those that the server has put something in the place of. */
  private current(): Moving[] {
    this.moving = this.moving.filter(({ cell }) => blockHolding(this.blocks, cell).name === 'moving_piston');
    return this.moving;
  }

  private carry(base: Point, first: Point, facing: string, extending: boolean): boolean {
    const travel = travelOf({ facing, extending });
    const load = loadOf(this.blocks, base, first, travel, extending);
    if (!load) return false;
    const carried = load.moved.map((from) => ({ cell: plus(from, travel), block: blockHolding(this.blocks, from) }));
    for (const cell of [...load.broken, ...load.moved]) this.clear(cell);
    for (const each of carried.reverse()) this.start({ ...each, facing, extending, isHead: false });
    return true;
  }

  private start(moving: Omit<Moving, 'progress' | 'waitedTicks'>): void {
    this.moving = this.moving.filter(({ cell }) => !isSame(cell, moving.cell));
    this.moving.push({ ...moving, progress: 0, waitedTicks: 0 });
    this.blocks.set(moving.cell, this.palette.named('moving_piston').state);
  }

  private finish({ cell, block }: Moving, vanishes = false): void {
    if (vanishes) this.clear(cell);
    else this.blocks.set(cell, block.state);
  }

  private clear(cell: Point): void {
    this.blocks.set(cell, this.palette.named('air').state);
  }

  private headOf({ facing }: Moving, isShort: boolean): Block {
    return this.palette.named(`piston_head[facing=${facing},short=${isShort}]`);
  }
}

function travelOf({ facing, extending }: Pick<Moving, 'facing' | 'extending'>): Point {
  return times(directionOf(facing), extending ? 1 : -1);
}

function placed(moving: Moving, { shapes }: Block): Box[] {
  const at = plus(moving.cell, times(travelOf(moving), moving.progress - 1));
  return shapes.map((shape) => shifted(shape, at));
}
