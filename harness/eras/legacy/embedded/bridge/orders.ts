// Does to the embedded game what EvenKeel's core asks of its platform. plugin/evenkeel/bukkit does the same to Spigot.

import type { Point } from '../../../../model/index.js';
import { isWater } from '../../physics/blocks.js';
import { MIN_THRUST, placeBoat, seatOf } from '../../physics/boat.js';
import { toWirePosition, toWireVelocity } from '../../physics/packets.js';
import { isSolid } from '../../physics/shapes.js';
import type { Level } from '../audience.js';
import type { ServerBoat, ServerPlayer } from '../entities.js';
import type { ExtensionContext } from '../extension-host.js';
import type { Line } from './jvm.js';
import { Link, ownPackets } from './link.js';

export class Orders {
  readonly links = new Map<number, Link>();
  /** The worlds that Java has been told of. */
  readonly levels = new Map<string, Level>();
  readonly replies: string[] = [];
  private readonly extraTicks = new Map<number, number>();

  constructor(private readonly context: ExtensionContext) {}

  gameTicksOf(boat: ServerBoat): number {
    return boat.ticksLived - (this.extraTicks.get(boat.handle) ?? 0);
  }

  /** Gives the answer, for an order that has one. */
  async carryOut([name = '', subject = '', ...fields]: string[]): Promise<Line> {
    const { game, log, exception } = this.context;
    const id = Number(subject);
    const link = this.links.get(id);
    switch (name) {
      case 'log':
        log(`[EvenKeel] ${subject}`);
        return [];
      case 'exception':
        log(`[EvenKeel] ${subject}`);
        exception(subject);
        return [];
      case 'reply':
        this.replies.push(subject);
        return [];
      case 'terrain':
        return [terrainAt(this.level(subject), pointOf(fields))];
      case 'load':
        this.level(subject).loaded?.loadAround(pointOf(fields), 1);
        return [];
      case 'viewDistance':
        return [Math.max(...game.players.map(({ view }) => view.distance))];
      case 'steer': {
        const [forward, sideways, yaw] = fields.map(Number);
        Object.assign(this.player(subject), { forward, sideways, yaw });
        return [];
      }
      case 'teleportPlayer': {
        const player = this.player(subject);
        await game.teleportPlayer(player, pointOf(fields.slice(1)), player.yaw, this.level(fields[0]));
        return [];
      }
      case 'openLink':
        this.links.set(id, new Link(this.player(fields[0]), Number(fields[1]), this.context));
        return [];
      case 'guard': {
        const [hidesPositions = false, endsWithSeat = false, paces = false, hidesSeat = false] = fields.map(
          (field) => field === 'true',
        );
        link?.setGuard({ hidesPositions, endsWithSeat, paces, hidesSeat });
        return [];
      }
      case 'mark':
        link?.mark(Number(fields[0]));
        return [];
      case 'markAt':
        link?.markAt(pointOf(fields));
        return [];
      case 'nudge':
        link?.nudge(Number(fields[0]));
        return [];
      case 'setShownVelocity':
        link?.setShownVelocity(pointOf(fields));
        return [];
      case 'renewBoat':
        link?.renewBoat();
        return [];
      case 'confirm':
        if (link) link.player.confirmed = true;
        return [];
      case 'notePlace':
        if (link) link.player.anchor = link.player.position;
        return [];
      case 'closeLink':
        link?.close();
        this.links.delete(id);
        return [];
      default: {
        // Spigot, too, takes no notice of what is done to a boat that has gone.
        const boat = game.boatWith(id);
        return [boat && !boat.dead ? await this.orderBoat(name, boat, fields) : false];
      }
    }
  }

  private async orderBoat(name: string, boat: ServerBoat, fields: string[]): Promise<boolean> {
    const { game } = this.context;
    switch (name) {
      case 'tickBoat':
        this.extraTicks.set(boat.handle, (this.extraTicks.get(boat.handle) ?? 0) + 1);
        await game.tickBoat(boat);
        boat.tracker.forced = true;
        if (!boat.dead) carryRider(boat);
        break;
      case 'withhold':
        boat.withheldInTick = game.tick;
        break;
      case 'setVelocity':
        boat.body.velocity = pointOf(fields);
        break;
      case 'resetThrust':
        boat.body.thrust = MIN_THRUST;
        break;
      case 'slide':
        placeBoat(boat.body, pointOf(fields));
        carryRider(boat);
        break;
      case 'teleportBoat':
        return game.teleportBoat(boat, pointOf(fields.slice(1)), boat.body.yaw, this.level(fields[0])) !== null;
      case 'announce':
        announce(boat);
        break;
      case 'announceVelocity':
        announceVelocity(boat);
        break;
      case 'eject':
        if (boat.passenger) await game.dismount(boat.passenger);
        break;
      case 'seat':
        await game.mount(this.player(fields[0]), boat);
        break;
      case 'isShown':
        return boat.audience.viewers.has(this.player(fields[0]));
      case 'hide':
        if (boat.audience.viewers.delete(this.player(fields[0]))) this.player(fields[0]).toForget.add(boat.id);
        announce(boat);
        break;
      case 'show':
        boat.audience.consider(this.player(fields[0]));
        break;
      default:
        throw new Error(`The bridge has no order named "${name}".`);
    }
    return true;
  }

  private player(id: string | undefined): ServerPlayer {
    const player = this.context.game.players.find((each) => each.id === Number(id));
    if (!player) throw new Error(`The bridge named player ${id}, who is not in the game.`);
    return player;
  }

  private level(name = ''): Level {
    const level = this.levels.get(name);
    if (!level) throw new Error(`The bridge named the world "${name}", which it was not told of.`);
    return level;
  }
}

function carryRider({ passenger, body }: ServerBoat): void {
  if (passenger) passenger.position = seatOf(body);
}

function announce(boat: ServerBoat): void {
  const packet = boat.tracker.teleportPacket();
  boat.tracker.sent.position = toWirePosition(boat.position);
  boat.tracker.runsSinceTeleport = 0;
  ownPackets.add(packet);
  boat.broadcast('entity_teleport', packet);
  announceVelocity(boat);
}

function announceVelocity(boat: ServerBoat): void {
  const packet = { entityId: boat.id, velocity: toWireVelocity(boat.body.velocity) };
  ownPackets.add(packet);
  boat.broadcast('entity_velocity', packet);
}

function terrainAt({ blocks }: Level, { x, y, z }: Point): string {
  const state = blocks.stateAt(Math.floor(x), Math.floor(y), Math.floor(z));
  return isWater(state) ? 'WATER' : isSolid(state) ? 'SOLID' : 'OPEN';
}

function pointOf([x, y, z]: string[]): Point {
  return { x: Number(x), y: Number(y), z: Number(z) };
}
