import { type Point, wrapDegrees } from '../../../model/index.js';
import type { Solid } from '../../box.js';
import type { ShownBoat } from '../../era.js';
import type { MutableBlocks } from '../physics/blocks.js';
import {
  type Boat,
  type Controls,
  type Crash,
  createBoat,
  drag,
  drift,
  placeBoat,
  rub,
  tickBoat,
} from '../physics/boat.js';
import { fromWireAngle, fromWirePosition, fromWireVelocity, type ToClient } from '../physics/packets.js';

/** A boat that the client does not simulate glides to each new position over this many ticks. */
export const GLIDE_TICKS = 8;

/** A boat as the 1.8 client shows it. */
export class ClientBoat implements ShownBoat {
  readonly id: number;
  readonly body: Boat;
  /** From the moment this client's player sits in it, even after they leave. Otherwise it follows the packets. */
  simulated = false;
  hasPassenger = false;
  /** Ticks since it was spawned. */
  age = 0;
  /** The server's position, in the wire's units. */
  private wire: Point;
  private lastSentVelocity: Point = { x: 0, y: 0, z: 0 };
  private glide = { ticks: 0, to: { x: 0, y: 0, z: 0 }, yaw: 0 };

  constructor(spawn: ToClient['spawn_entity']) {
    this.id = spawn.entityId;
    this.wire = { x: spawn.x, y: spawn.y, z: spawn.z };
    this.body = createBoat(fromWirePosition(spawn), fromWireAngle(spawn.yaw));
    if (spawn.objectData > 0 && spawn.velocity) this.setVelocity(spawn.velocity);
  }

  get position(): Point {
    return this.body.position;
  }

  get velocity(): Point {
    return this.body.velocity;
  }

  get yaw(): number {
    return this.body.yaw;
  }

  place(at: Point): void {
    placeBoat(this.body, at);
  }

  get serverPosition(): Point {
    return fromWirePosition(this.wire);
  }

  setVelocity(wire: Point): void {
    this.lastSentVelocity = fromWireVelocity(wire);
    this.body.velocity = { ...this.lastSentVelocity };
  }

  move(packet: Partial<ToClient['entity_move_look']> & { onGround: boolean }): void {
    const { dX = 0, dY = 0, dZ = 0, yaw } = packet;
    this.wire = { x: this.wire.x + dX, y: this.wire.y + dY, z: this.wire.z + dZ };
    this.follow(this.serverPosition, yaw === undefined ? this.body.yaw : fromWireAngle(yaw));
    this.body.onGround = packet.onGround;
  }

  /** The only packet that moves a ridden boat. It also stalls it, until the next velocity arrives. */
  teleport(packet: ToClient['entity_teleport']): void {
    this.wire = { x: packet.x, y: packet.y, z: packet.z };
    const here = this.body.position;
    const sent = this.serverPosition;
    const near =
      Math.abs(here.x - sent.x) < 1 / 32 && Math.abs(here.y - sent.y) < 1 / 64 && Math.abs(here.z - sent.z) < 1 / 32;
    const to = near ? here : sent;
    if (this.hasPassenger) {
      placeBoat(this.body, to);
      this.body.yaw = fromWireAngle(packet.yaw);
      this.setVelocity({ x: 0, y: 0, z: 0 });
      this.glide.ticks = 0;
    } else {
      this.follow(to, fromWireAngle(packet.yaw));
    }
    this.body.onGround = packet.onGround;
  }

  tick(blocks: MutableBlocks, controls: Controls | null, entities: () => Solid[]): Crash | null {
    this.age++;
    if (this.simulated) return tickBoat(this.body, blocks, controls, entities());
    drift(this.body, blocks);
    if (this.glide.ticks > 0) this.glideOn();
    else this.coast();
    return null;
  }

  // A simulated boat keeps its place, but takes back the server's velocity once the two are over a block apart.
  private follow(to: Point, yaw: number): void {
    if (this.simulated) {
      const { x, y, z } = this.body.position;
      if ((to.x - x) ** 2 + (to.y - y) ** 2 + (to.z - z) ** 2 <= 1) return;
    } else {
      this.glide = { ticks: GLIDE_TICKS, to, yaw };
    }
    this.body.velocity = { ...this.lastSentVelocity };
  }

  private glideOn(): void {
    const { body, glide } = this;
    const { x, y, z } = body.position;
    const { ticks, to } = glide;
    placeBoat(body, { x: x + (to.x - x) / ticks, y: y + (to.y - y) / ticks, z: z + (to.z - z) / ticks });
    body.yaw = Math.fround(body.yaw + wrapDegrees(glide.yaw - body.yaw) / ticks) % 360;
    glide.ticks--;
  }

  private coast(): void {
    const { position, velocity } = this.body;
    placeBoat(this.body, { x: position.x + velocity.x, y: position.y + velocity.y, z: position.z + velocity.z });
    if (this.body.onGround) rub(this.body);
    drag(this.body);
  }
}
