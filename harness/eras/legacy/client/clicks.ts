import type { Point } from '../../../model/index.js';
import { type Clicks, DIG, type Hand } from '../../hands/hands.js';
import type { WireItem } from '../../hands/inventory.js';
import type { BlockHit, EntityHit } from '../../hands/pick.js';
import type { Send, ToServer } from '../physics/packets.js';

const MOUSE = { interact: 0, attack: 1, interactAt: 2 };
const CURSOR_STEPS = 16;
const EMPTY_HAND = { blockId: -1 };
const THE_AIR = { cell: { x: -1, y: -1, z: -1 }, face: -1, at: { x: 0, y: 0, z: 0 } };

/** Writes the clicks of a 1.8 player, who has one hand. */
export class LegacyClicks implements Clicks {
  readonly hands = ['main'] as const;

  constructor(private readonly send: Send<ToServer>) {}

  clickEntity({ entity: { id }, at }: { entity: { id: number }; at: Point }): void {
    this.send('use_entity', { target: id, mouse: MOUSE.interactAt, ...at });
    this.send('use_entity', { target: id, mouse: MOUSE.interact });
  }

  /** The server goes by its own idea of what is held. */
  clickBlock({ cell, face, at }: Pick<BlockHit, 'cell' | 'face' | 'at'>, _: Hand, held: WireItem = EMPTY_HAND): void {
    const cursor = (share: number): number => Math.floor(share * CURSOR_STEPS);
    const place = { cursorX: cursor(at.x), cursorY: cursor(at.y), cursorZ: cursor(at.z) };
    this.send('block_place', { location: cell, direction: face, heldItem: held, ...place });
  }

  useItem(hand: Hand, held?: WireItem): void {
    this.clickBlock(THE_AIR, hand, held);
  }

  strike(hit: BlockHit | EntityHit | null): void {
    this.send('arm_animation', {});
    if (hit && 'cell' in hit) this.send('block_dig', { status: DIG.begin, location: hit.cell, face: hit.face });
    else if (hit) this.send('use_entity', { target: hit.entity.id, mouse: MOUSE.attack });
  }

  swing(): void {
    this.send('arm_animation', {});
  }
}
