import type { Point } from '../../../model/index.js';
import type { Boat } from '../physics/boat.js';
import {
  BOAT_OBJECT_TYPE,
  type Send,
  type ToClient,
  toSignedByte,
  toWireAngle,
  toWirePosition,
  toWireVelocity,
} from '../physics/packets.js';

const RUN_EVERY_TICKS = 3;
const REFRESH_EVERY_TICKS = 60;
const TELEPORT_AFTER_RUNS = 400;
/** In the wire's units, of position and of angle. */
const WORTH_SENDING = 4;
/** Blocks a tick. */
const VELOCITY_WORTH_SENDING = 0.02;

/** Decides which packets tell the clients about a boat. */
export class BoatTracker {
  /** Run in this tick, whatever the counter says. Each movement packet of the rider sets it. */
  forced = false;
  /** A plugin has set the velocity. */
  velocitySet = false;
  counter = 0;
  runsSinceTeleport = 0;
  sent: { position: Point; yaw: number; velocity: Point; onGround: boolean };

  constructor(
    private readonly entityId: number,
    private readonly body: Boat,
  ) {
    const { position, yaw, velocity, onGround } = body;
    this.sent = { position: toWirePosition(position), yaw: toWireAngle(yaw), velocity: { ...velocity }, onGround };
  }

  announce(send: Send<ToClient>): void {
    const { onGround: _, ...pose } = this.teleportPacket();
    send('spawn_entity', { ...pose, type: BOAT_OBJECT_TYPE, objectData: 0 });
    this.sent.velocity = { ...this.body.velocity };
    this.sendVelocity(send);
  }

  teleportPacket(): ToClient['entity_teleport'] {
    const { position, yaw, onGround } = this.body;
    return {
      entityId: this.entityId,
      ...toWirePosition(position),
      yaw: toSignedByte(toWireAngle(yaw)),
      pitch: 0,
      onGround,
    };
  }

  tick(send: Send<ToClient>): void {
    if (this.forced || this.counter % RUN_EVERY_TICKS === 0) {
      this.runsSinceTeleport++;
      // The velocity goes first, so a teleport of the same tick wipes it on the client.
      if (this.velocityIsNews()) {
        this.sent.velocity = { ...this.body.velocity };
        this.sendVelocity(send);
      }
      this.sendPose(send);
    }
    if (this.velocitySet) this.sendVelocity(send);
    this.counter++;
    this.forced = false;
    this.velocitySet = false;
  }

  private velocityIsNews(): boolean {
    const { x, y, z } = this.body.velocity;
    const last = this.sent.velocity;
    const change = (x - last.x) ** 2 + (y - last.y) ** 2 + (z - last.z) ** 2;
    return change > VELOCITY_WORTH_SENDING ** 2 || (change > 0 && x === 0 && y === 0 && z === 0);
  }

  private sendVelocity(send: Send<ToClient>): void {
    send('entity_velocity', { entityId: this.entityId, velocity: toWireVelocity(this.body.velocity) });
  }

  private sendPose(send: Send<ToClient>): void {
    const { entityId, sent, body } = this;
    const { onGround } = body;
    const position = toWirePosition(body.position);
    const yaw = toWireAngle(body.yaw);
    const step = {
      dX: position.x - sent.position.x,
      dY: position.y - sent.position.y,
      dZ: position.z - sent.position.z,
    };
    const deltas = [step.dX, step.dY, step.dZ];
    const moved = deltas.some((delta) => Math.abs(delta) >= WORTH_SENDING) || this.counter % REFRESH_EVERY_TICKS === 0;
    const turned = Math.abs(yaw - sent.yaw) >= WORTH_SENDING;
    if (moved) sent.position = position;
    if (turned) sent.yaw = yaw;
    if (this.counter === 0) return;

    const look = { yaw: toSignedByte(yaw), pitch: 0 };
    const tooFar = deltas.some((delta) => delta !== toSignedByte(delta));
    if (tooFar || this.runsSinceTeleport > TELEPORT_AFTER_RUNS || onGround !== sent.onGround) {
      sent.onGround = onGround;
      this.runsSinceTeleport = 0;
      send('entity_teleport', this.teleportPacket());
    } else if (moved && turned) send('entity_move_look', { entityId, ...step, ...look, onGround });
    else if (moved) send('rel_entity_move', { entityId, ...step, onGround });
    else if (turned) send('entity_look', { entityId, ...look, onGround });
  }
}
