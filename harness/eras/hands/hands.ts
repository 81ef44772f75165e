// The player's right and left click, in any version.
import type { IndexedData } from 'minecraft-data';
import type { Point } from '../../model/index.js';
import type { Connection, Packet } from '../wire.js';
import { type Answer, blockAnswers, entityAnswer, itemAnswer, itemAnswersOn } from './answers.js';
import { Inventory, type WireItem } from './inventory.js';
import { type BlockHit, type Clickable, type EntityHit, pick, pickBlock, type Sight } from './pick.js';

export type Hand = 'main' | 'off';

/** How a version says each thing. */
export interface Clicks {
  readonly hands: readonly Hand[];
  clickEntity(hit: EntityHit, hand: Hand, sneaks: boolean): void;
  clickBlock(hit: BlockHit, hand: Hand, held: WireItem | undefined): void;
  /** With `swings`, the item is one that the arm swings for. */
  useItem(hand: Hand, held: WireItem | undefined, swings: boolean): void;
  /** With the swing that goes with it. `null` is the air. */
  strike(hit: BlockHit | EntityHit | null): void;
  swing(hand: Hand): void;
}

/** What a view knows of its player. */
export interface Stance extends Omit<Sight, 'aim'> {
  sneaks: boolean;
  /** Less what they sit in, and all who share that. */
  entities: Clickable[];
}

/** The `status` of a `block_dig`. */
export const DIG = { begin: 0, giveUp: 1, releaseItem: 5 };
const INSTANT_BUILD = 8;

export class Hands {
  readonly inventory: Inventory;
  /** The place that the player last turned to. */
  aim: Point | undefined;
  /** What they send as they let go of the button. */
  private release: { status: number; location: Point } | undefined;
  private isCreative = false;

  constructor(
    private readonly data: IndexedData,
    private readonly send: Connection['send'],
    private readonly clicks: Clicks,
    private readonly stanceNow: () => Stance,
  ) {
    this.inventory = new Inventory(data, send);
  }

  get eye(): Point {
    return this.stanceNow().eye;
  }

  handle(packet: Packet): void {
    if (packet.name === 'abilities') this.isCreative = ((packet.data as { flags: number }).flags & INSTANT_BUILD) !== 0;
    this.inventory.handle(packet);
  }

  /** Gives the name of the entity that was clicked, if one was. */
  use(): string | undefined {
    const { clicks, inventory, data } = this;
    const { stance, hit } = this.point();
    for (const hand of clicks.hands) {
      const held = hand === 'main' ? inventory.held : inventory.inOffHand;
      const item = inventory.nameOf(held);
      let answer: Answer = 'pass';
      if (hit && 'entity' in hit) {
        clicks.clickEntity(hit, hand, stance.sneaks);
        answer = entityAnswer(hit.entity.name, stance.sneaks);
      } else if (hit) {
        clicks.clickBlock(hit, hand, held);
        const skipsBlock = stance.sneaks && (item ?? inventory.nameOf(inventory.inOffHand)) !== undefined;
        if ((!skipsBlock && blockAnswers(hit.name)) || (item && itemAnswersOn(item, hit.name, data))) answer = 'swing';
      }
      if (answer === 'swing') clicks.swing(hand);
      else if (answer === 'pass' && item) {
        answer = itemAnswer(item, pickBlock(stance, true) !== null, data);
        clicks.useItem(hand, held, answer === 'swing');
        if (answer === 'quiet') this.release = { status: DIG.releaseItem, location: { x: 0, y: 0, z: 0 } };
      }
      if (answer !== 'pass') break;
    }
    return hit && 'entity' in hit ? hit.entity.name : undefined;
  }

  attack(): void {
    const { hit } = this.point();
    this.clicks.strike(hit);
    if (!hit || 'entity' in hit || this.isCreative || this.data.blocksByName[hit.name]?.hardness === 0) return;
    this.release = { status: DIG.giveUp, location: hit.cell };
  }

  /** Call it a tick after a click. */
  letGo(): void {
    if (this.release) this.send('block_dig', { ...this.release, face: 0, sequence: 0 });
    this.release = undefined;
  }

  private point(): { stance: Stance & Sight; hit: BlockHit | EntityHit | null } {
    this.inventory.closeMenu();
    const stance = { ...this.stanceNow(), aim: this.aim };
    return { stance, hit: pick(stance, stance.entities) };
  }
}
