import { knockBack } from '../../blast.js';
import { boxAt, PLAYER_SIZE, type Solid } from '../../box.js';
import type { Key } from '../../keys.js';
import { type Controls, type Crash, seatOf } from '../physics/boat.js';
import {
  BOAT_OBJECT_TYPE,
  type ClientboundPacket,
  fromWireVelocity,
  type Send,
  type ToClient,
  type ToServer,
} from '../physics/packets.js';
import { Bystanders } from './bystanders.js';
import type { KnownBlocks } from './chunks.js';
import { LegacyClicks } from './clicks.js';
import { ClientBoat } from './client-boat.js';
import { Player } from './player.js';

/** The name of the client's own player among the things that stop a boat. */
export const OWN_PLAYER = 'rider';

/** What the 1.8 client makes of its packets and keys. It has no clock and no socket, so traces can drive it too. */
export class GameClient {
  readonly player: Player;
  readonly boats = new Map<number, ClientBoat>();
  readonly bystanders = new Bystanders();
  vehicle: ClientBoat | null = null;
  protected readonly clicks: LegacyClicks;
  /** The boat that each other player sits in. */
  private readonly seats = new Map<number, ClientBoat>();

  constructor(
    private readonly blocks: KnownBlocks,
    private readonly walk: (player: Player) => void,
    protected readonly send: Send<ToServer>,
  ) {
    this.player = new Player(send);
    this.clicks = new LegacyClicks(send);
  }

  /** The boat that was spawned last. */
  get newestBoat(): ClientBoat | null {
    return [...this.boats.values()].at(-1) ?? null;
  }

  /** What steers the boat in the coming tick: the present yaw, but the keys of the tick before. */
  get controls(): Controls {
    const { input, yaw } = this.player;
    return { forward: input.forward, sideways: input.sideways, yaw };
  }

  handle(packet: ClientboundPacket): void {
    this.bystanders.handle(packet);
    const { name, data } = packet;
    switch (name) {
      case 'login':
        this.player.id = data.entityId;
        break;
      case 'respawn':
        for (const id of [...this.boats.keys()]) this.remove(id);
        break;
      case 'position':
        this.player.place(data);
        break;
      case 'spawn_entity':
        if (data.type !== BOAT_OBJECT_TYPE) break;
        this.remove(data.entityId);
        this.boats.set(data.entityId, new ClientBoat(data));
        break;
      case 'explosion':
        knockBack(this.player, data);
        break;
      case 'entity_velocity':
        if (data.entityId === this.player.id) this.player.velocity = fromWireVelocity(data.velocity);
        else this.boats.get(data.entityId)?.setVelocity(data.velocity);
        break;
      case 'rel_entity_move':
      case 'entity_move_look':
      case 'entity_look':
        this.boats.get(data.entityId)?.move(data);
        break;
      case 'entity_teleport':
        this.boats.get(data.entityId)?.teleport(data);
        break;
      case 'attach_entity':
        if (!data.leash) this.attach(data);
        break;
      case 'entity_destroy':
        for (const id of data.entityIds) this.remove(id);
        break;
      case 'transaction':
        if (!data.accepted) this.send('transaction', { ...data, accepted: true });
        break;
    }
  }

  rightClick(boat: ClientBoat): void {
    this.clicks.clickEntity({ entity: boat, at: { x: 0, y: 0.5, z: 0 } });
  }

  /** Returns the ridden boat's crash, if it had one. On the client that only stops it. */
  tick(keys: readonly Key[]): Crash | null {
    const { player } = this;
    if (!this.vehicle) {
      player.readKeys(keys);
      this.walk(player);
      player.reportOnFoot();
    }
    let crash: Crash | null = null;
    for (const boat of this.boats.values()) {
      const ridden = boat === this.vehicle;
      const outcome = boat.tick(this.blocks, ridden ? this.controls : null, () => this.solidsAround(boat));
      if (!ridden) continue;
      crash = outcome;
      player.readKeys(keys);
      player.reportSeated();
      player.position = seatOf(boat.body);
      player.velocity = { x: 0, y: 0, z: 0 };
    }
    return crash;
  }

  private solidsAround(boat: ClientBoat): Solid[] {
    const solids = this.bystanders.solids();
    solids.push({ name: OWN_PLAYER, box: boxAt(this.player.position, PLAYER_SIZE) });
    for (const other of this.boats.values()) if (other !== boat) solids.push({ name: 'boat', box: other.body.box });
    return solids;
  }

  // A boat that this client has not been sent leaves the player on foot, whatever the server believes.
  private attach({ entityId, vehicleId }: ToClient['attach_entity']): void {
    const own = entityId === this.player.id;
    const left = own ? this.vehicle : this.seats.get(entityId);
    if (left) left.hasPassenger = false;
    const boat = this.boats.get(vehicleId) ?? null;
    if (own) this.vehicle = boat;
    else if (boat) this.seats.set(entityId, boat);
    else this.seats.delete(entityId);
    if (!boat) return;
    boat.hasPassenger = true;
    boat.simulated = own;
  }

  private remove(id: number): void {
    if (this.vehicle?.id === id) this.vehicle = null;
    if (this.seats.has(id)) this.attach({ entityId: id, vehicleId: -1, leash: false });
    this.boats.delete(id);
  }
}
