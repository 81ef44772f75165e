// EvenKeel's hook on one rider's connection. BukkitLink.java does the same on Spigot, and Guard.java says why.
import type { Point } from '../../../../model/index.js';
import {
  type ClientboundPacket,
  RELATIVE,
  type ServerboundPacket,
  SNEAK_FLAG,
  toWireVelocity,
} from '../../physics/packets.js';
import type { ServerPlayer } from '../entities.js';
import type { ExtensionContext } from '../extension-host.js';
import type { Line } from './jvm.js';
import { WholeTurns } from './whole-turns.js';

const LOOK = RELATIVE.yaw | RELATIVE.pitch;
const TRACKING = new Set(['entity_velocity', 'entity_teleport', 'rel_entity_move', 'entity_move_look', 'entity_look']);

/** The data of EvenKeel's own packets, which no link holds back. */
export const ownPackets = new WeakSet<object>();

export function toNanos(ms: number): number {
  return Math.round(ms * 1e6);
}

interface Guard {
  hidesPositions: boolean;
  endsWithSeat: boolean;
  paces: boolean;
  hidesSeat: boolean;
}

export class Link {
  readonly heard: Line[] = [];
  private guard: Guard | null = null;
  /** The boat's id when the guard was set. */
  private guardedId = 0;
  private lastId = 0;
  private readonly turns = new WholeTurns();
  private respawned = false;
  private seatHidden = false;

  constructor(
    readonly player: ServerPlayer,
    private readonly boatHandle: number,
    private readonly context: ExtensionContext,
  ) {
    player.filters.add(this.leaving);
  }

  setGuard(guard: Guard): void {
    this.guard = guard;
    this.guardedId = this.boatId();
  }

  close(): void {
    this.player.filters.delete(this.leaving);
  }

  mark(height: number): void {
    this.player.send('position', { x: 0, y: height, z: 0, yaw: 0, pitch: 0, flags: RELATIVE.x | RELATIVE.z | LOOK });
  }

  markAt(at: Point): void {
    this.player.send('position', { ...at, yaw: 0, pitch: 0, flags: LOOK });
  }

  nudge(rise: number): void {
    const flags = RELATIVE.x | RELATIVE.y | RELATIVE.z | LOOK;
    this.player.send('position', { x: 0, y: rise, z: 0, yaw: 0, pitch: 0, flags });
  }

  setShownVelocity(velocity: Point): void {
    const packet = { entityId: this.boatId(), velocity: toWireVelocity(velocity) };
    ownPackets.add(packet);
    this.player.send('entity_velocity', packet);
  }

  renewBoat(): void {
    const { player } = this;
    const attach = player.attachPacket();
    ownPackets.add(attach);
    player.send('entity_destroy', { entityIds: [this.boatId()] });
    player.vehicle?.announce(player);
    player.send('attach_entity', attach);
  }

  arriving(packet: ServerboundPacket): void {
    const { guard } = this;
    if (!guard) return;
    if (packet.name === 'look' || packet.name === 'position_look') this.turns.heard(packet.data.yaw);
    if (packet.name === 'flying') this.hear('IDLE');
    else if (packet.name === 'look') this.hear('LOOK', packet.data.yaw);
    else if (packet.name === 'steer_vehicle') {
      const { forward, sideways, jump } = packet.data;
      this.hear('STEER', forward, sideways, (jump & SNEAK_FLAG) !== 0);
      if (guard.paces) packet.data = { forward, sideways, jump: jump & ~SNEAK_FLAG };
    } else if (packet.name === 'position' || packet.name === 'position_look') {
      const { x, y, z, ...data } = packet.data;
      const looks = packet.name === 'position_look';
      this.hear('POSITION', x, y, z, looks ? packet.data.yaw : Number.NaN);
      if (guard.hidesPositions) Object.assign(packet, { name: looks ? 'look' : 'flying', data });
    }
  }

  private readonly leaving = (packet: ClientboundPacket): ClientboundPacket | null => {
    const { guard } = this;
    const { name, data } = packet;
    if (!guard || ownPackets.has(data)) return packet;
    const about = 'entityId' in data ? data.entityId : null;
    if (guard.paces && TRACKING.has(name) && about === this.guardedId) return null;
    if (guard.hidesSeat && name === 'attach_entity' && about === this.player.id) {
      this.seatHidden = data.vehicleId === this.guardedId;
      if (this.seatHidden) return null;
    }
    if (this.seatHidden && name === 'position') return null;
    if (guard.endsWithSeat && (name === 'respawn' || (name === 'attach_entity' && about === this.player.id))) {
      this.guard = null;
      // The hook runs on the connection's thread, so a task of this same tick does not hear of it yet.
      this.context.game.network.run(() => this.hear('UNSEATED'));
    } else if (name === 'respawn') {
      this.respawned = true;
    } else if (name === 'position') {
      if (!this.respawned)
        return { name, data: { ...data, yaw: this.turns.unwind(), pitch: 0, flags: data.flags | LOOK } };
      this.respawned = false;
    }
    return packet;
  };

  private boatId(): number {
    this.lastId = this.context.game.boatWith(this.boatHandle)?.id ?? this.lastId;
    return this.lastId;
  }

  private hear(...signal: Line): void {
    this.heard.push([toNanos(this.context.clock.now()), ...signal]);
  }
}
