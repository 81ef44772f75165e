import type { Point } from '../../../model/index.js';
import { type Clicks, DIG, type Hand } from '../../hands/hands.js';
import type { BlockHit, EntityHit } from '../../hands/pick.js';
import type { Features } from '../features.js';
import type { Send } from './packets.js';

const f = Math.fround;
const MOUSE = { interact: 0, attack: 1, interactAt: 2 };
const CURSOR_STEPS = 16;

/** Writes the player's clicks in the form of their version. */
export class ModernClicks implements Clicks {
  readonly hands = ['main', 'off'] as const;
  /** Counts the clicks whose effect on blocks the server confirms. */
  private sequence = 0;

  constructor(
    private readonly send: Send,
    private readonly features: Features,
    private readonly player: () => { yaw: number; pitch: number; sneaks: boolean },
  ) {}

  clickEntity(
    { entity, at }: { entity: { id: number; name?: string }; at: Point },
    which: Hand,
    sneaking: boolean,
  ): void {
    const common = { target: entity.id, hand: this.nameOf(which), sneaking };
    if (this.features.singleInteractPacket) this.send('use_entity', { ...common, location: at });
    else {
      this.send('use_entity', { ...common, mouse: MOUSE.interactAt, x: f(at.x), y: f(at.y), z: f(at.z) });
      // An armour stand answers the first, which says where it was clicked.
      if (entity.name !== 'armor_stand') this.send('use_entity', { ...common, mouse: MOUSE.interact });
    }
  }

  clickBlock({ cell, face, at }: BlockHit, hand: Hand): void {
    const cursor = (share: number): number => (this.features.cursorInBytes ? Math.floor(share * CURSOR_STEPS) : share);
    this.send('block_place', {
      hand: this.nameOf(hand),
      location: cell,
      direction: face,
      cursorX: cursor(at.x),
      cursorY: cursor(at.y),
      cursorZ: cursor(at.z),
      insideBlock: false,
      worldBorderHit: false,
      sequence: ++this.sequence,
    });
  }

  useItem(
    hand: Hand,
    _held?: unknown,
    swings = false,
    { yaw, pitch }: { yaw: number; pitch: number } = this.player(),
  ): void {
    this.send('use_item', { hand: this.nameOf(hand), sequence: ++this.sequence, rotation: { x: yaw, y: pitch } });
    if (swings) this.swing(hand);
  }

  strike(hit: BlockHit | EntityHit | null): void {
    if (hit && 'cell' in hit) {
      this.send('block_dig', { status: DIG.begin, location: hit.cell, face: hit.face, sequence: ++this.sequence });
    } else if (hit && this.features.singleInteractPacket) this.send('attack', { entityId: hit.entity.id });
    else if (hit)
      this.send('use_entity', { target: hit.entity.id, mouse: MOUSE.attack, sneaking: this.player().sneaks });
    this.swing('main');
  }

  swing(hand: Hand): void {
    this.send('arm_animation', { hand: this.nameOf(hand) });
  }

  private nameOf(hand: Hand): number | string {
    return this.features.singleInteractPacket ? `${hand}_hand` : this.hands.indexOf(hand);
  }
}
