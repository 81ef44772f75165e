import { knockBack } from '../../blast.js';
import type { BlockAction } from '../../unmodelled.js';
import { PISTON } from '../block-traits.js';
import { aimOf } from '../physics/glide.js';
import { blockHolding } from '../physics/world.js';
import { changeBlocks } from './block-changes.js';
import { updateCondition } from './condition.js';
import { type Entity, LONGEST_GLIDE } from './entity.js';
import {
  type ClientboundPacket,
  dimensionOf,
  fromAngleByte,
  fromWireVelocity,
  isRelative,
  resolve,
  type ToClient,
} from './packets.js';
import { Player } from './player.js';
import { Simulation } from './simulation.js';

const f = Math.fround;
/** Blocks. A `vehicle_move` to a point that is nearer than this changes nothing. */
const SAME_PLACE = f(1e-5);

/** What a client from 1.9 on makes of its packets and keys. It has no clock and no socket, so traces can drive it too. */
export class GameClient extends Simulation {
  private dimension: unknown;
  /** The id of a vehicle that was destroyed under the player. */
  private lostVehicle: number | null = null;

  handle(packet: ClientboundPacket): void {
    const { entities, outbox } = this;
    const { name, data } = packet;
    this.border.handle(packet);
    changeBlocks(this.blocks, packet);
    updateCondition(this.player.condition, this.player.id, packet, this.game.data);
    switch (name) {
      case 'login':
        this.respawn(data.entityId, dimensionOf(data), true);
        break;
      case 'respawn':
        this.respawn(this.player.id, dimensionOf(data), dimensionOf(data) !== this.dimension);
        break;
      case 'position':
        this.placePlayer(data);
        break;
      case 'player_rotation':
        this.player.yaw = f(data.yaw + (data.relativeYaw ? this.player.yaw : 0));
        this.player.pitch = f(data.pitch + (data.relativePitch ? this.player.pitch : 0));
        this.player.reportLook();
        break;
      case 'spawn_entity':
      case 'spawn_entity_living':
      case 'named_entity_spawn':
        if (data.entityId === this.lostVehicle) this.lostVehicle = null;
        entities.spawn(packet);
        break;
      case 'explosion':
        knockBack(this.player, data);
        break;
      case 'entity_velocity':
        this.setVelocity(data);
        break;
      case 'vehicle_move':
        this.setBack(data);
        break;
      case 'sync_entity_position':
        this.about(data, (entity, driven) => entities.sync(entity, data, driven));
        break;
      case 'rel_entity_move':
      case 'entity_move_look':
      case 'entity_look':
        this.about(data, (entity, driven) => entities.shift(entity, data, driven));
        break;
      case 'entity_teleport':
        this.teleport(data);
        break;
      case 'set_passengers':
        this.about(data, (entity) => this.seat(entity, data.passengers));
        break;
      case 'entity_destroy':
      case 'destroy_entity':
        for (const id of 'entityIds' in data ? data.entityIds : [data.entityId]) {
          if (this.mount?.id === id) this.lostVehicle = id;
          entities.remove(id);
        }
        break;
      case 'entity_metadata':
        entities.describe(data);
        break;
      case 'block_action':
        this.moveBlock(data);
        break;
      case 'ping':
        outbox.send('pong', data);
        break;
      case 'transaction':
        if (!data.accepted) outbox.send('transaction', { ...data, accepted: true });
        break;
    }
  }

  private about({ entityId }: { entityId: number }, act: (entity: Entity, driven: boolean) => void): void {
    const entity = this.entities.all.get(entityId);
    if (entity) act(entity, entity === this.driven);
  }

  private moveBlock(action: BlockAction): void {
    const { blocks, game, unmodelledBlocks } = this;
    const { name, state } = blockHolding(blocks, action.location);
    if (name.endsWith('shulker_box')) unmodelledBlocks.openShulkerBox(action, game.palette.propertiesOf(state).facing);
    else if (!PISTON.test(name)) return;
    else if (game.features.modelledPistons) this.pistons.trigger(action.location, action.byte1);
    else unmodelledBlocks.movePiston(action, (cell) => blockHolding(blocks, cell).shapes.length > 0);
  }

  private respawn(id: number, dimension: unknown, elsewhere: boolean): void {
    this.entities.unseat(this.player.id);
    if (elsewhere) this.entities.clear();
    this.dimension = dimension;
    this.player = new Player(id, this.outbox, this.game.features);
    this.loading.begin();
  }

  private placePlayer(packet: ToClient['position']): void {
    if (packet.dismountVehicle) this.entities.unseat(this.player.id);
    if (!this.mount) this.player.obey(packet);
    this.outbox.send('teleport_confirm', { teleportId: packet.teleportId });
    this.player.confirmPlace();
    this.loading.placed();
  }

  private setVelocity({ entityId, velocity }: ToClient['entity_velocity']): void {
    const { player, entities, game } = this;
    const body = entityId === player.id ? player : entities.boats.get(entityId)?.body;
    if (body) body.velocity = fromWireVelocity(velocity, game.features);
  }

  // The boat keeps its speed and its spin.
  private setBack({ x, y, z, yaw }: ToClient['vehicle_move']): void {
    const boat = this.driven;
    if (!boat || this.isCarried) return;
    if (boat.distanceFromAim({ x, y, z }) > SAME_PLACE) {
      boat.body.glide = null;
      boat.place({ x, y, z }, yaw % 360);
    }
    this.reportBoat(boat);
  }

  private teleport(packet: ToClient['entity_teleport']): void {
    const { entities } = this;
    if (!this.game.features.teleportMovesDrivenBoat) {
      this.about(packet, (entity, driven) =>
        entities.sync(entity, { ...packet, yaw: fromAngleByte(packet.yaw) }, driven),
      );
    } else if (packet.entityId === this.lostVehicle) {
      this.player.obey(packet);
      this.player.confirmPlace();
    } else this.about(packet, (entity, driven) => this.teleportEntity(entity, packet, driven));
  }

  private teleportEntity(entity: Entity, packet: ToClient['entity_teleport'], driven: boolean): void {
    const { body } = entity;
    const { position, velocity, yaw } = resolve(packet, { ...body, position: aimOf(body), pitch: 0 });
    const relative = isRelative(packet, 'x') || isRelative(packet, 'y') || isRelative(packet, 'z');
    const mayGlide = !driven || relative || this.entities.isTicking(entity);
    Object.assign(body, { velocity, onGround: packet.onGround });
    if (mayGlide && entity.distanceFromAim(position) <= LONGEST_GLIDE) {
      entity.glideTo(position, yaw);
      return;
    }
    entity.place(position, yaw);
    if (entity === this.mount) this.sit(entity);
    if (driven) this.reportBoat(entity);
  }

  private seat(mount: Entity, passengers: number[]): void {
    const before = this.mount;
    this.entities.seat(mount, passengers);
    if (mount === this.driven && !this.game.features.shortGlide) mount.body.glide = null;
    if (mount !== this.mount) return;
    this.lostVehicle = null;
    if (mount !== before && mount.isBoat) this.player.yaw = mount.body.yaw;
  }
}
