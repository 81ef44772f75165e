import { type Boat, createBoat } from '../../physics/boat.js';
import type { Send, ToClient } from '../../physics/packets.js';
import type { Point } from '../../support/geometry.js';
import { Audience, type Watched } from './audience.js';
import type { Level } from './game.js';
import type { ServerPlayer } from './player.js';
import { BoatTracker } from './tracker.js';

export const BOAT_RANGE_BLOCKS = 64;

export class ServerBoat implements Watched {
  readonly body: Boat;
  readonly tracker: BoatTracker;
  readonly audience = new Audience(this, BOAT_RANGE_BLOCKS);
  passenger: ServerPlayer | null = null;
  /** Broken or removed. It leaves the world when the entity loop next reaches it. */
  dead = false;
  /** How many ticks it has been given. */
  ticksLived = 0;
  /** A plugin keeps the game from moving it in this server tick. */
  withheldInTick = -1;

  constructor(
    readonly id: number,
    public level: Level,
    at: Point,
    yaw: number,
  ) {
    this.body = createBoat(at, yaw);
    this.tracker = new BoatTracker(id, this.body);
  }

  get position(): Point {
    return this.body.position;
  }

  /** As a plugin sets it: the clients are told at the end of the tick. */
  setVelocity(velocity: Point): void {
    this.body.velocity = { ...velocity };
    this.tracker.velocitySet = true;
  }

  announce(to: ServerPlayer): void {
    this.tracker.announce(to.send);
  }

  readonly broadcast: Send<ToClient> = (name, data) => {
    for (const viewer of this.audience.viewers) viewer.send(name, data);
  };
}
