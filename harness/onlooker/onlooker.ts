import type { Clock } from '../lag/clock.js';
import { HULL, TICK_MS } from '../physics/boat.js';
import type { ClientboundPacket } from '../physics/packets.js';
import type { Recorder } from '../recording/recorder.js';
import type { Session } from '../rider/session.js';
import { GLIDE_TICKS, type ShownBoat } from '../rider/shown-boat.js';
import type { Onlooker as OnlookerPlan } from '../scenario/types.js';
import { horizontalDistance, type Point, type Spot } from '../support/geometry.js';
import { aimProjectile, aimRay } from './aim.js';

const EYE_HEIGHT = 1.62;
/** A boat that appears this close to where the course keeps one is the course's. */
const COURSE_BOAT_BLOCKS = 0.5;

export interface Surroundings {
  clock: Clock;
  recorder: Recorder;
  /** Where the course has boats of its own, in the server's coordinates. */
  courseBoats: Spot[];
}

/** A player who treads water, records the rider's boat as they are shown it, and shoots at the middle of its hull. */
export class Onlooker {
  /** They fire in the first tick from then in which they have a shot. */
  nextShotAt = Infinity;
  private followed: ShownBoat | null = null;
  /** Boats that a packet has placed, with no easing, since the last tick. */
  private readonly snapped = new Set<number>();
  private readonly scenery = new Set<number>();

  constructor(
    private readonly index: number,
    readonly plan: OnlookerPlan,
    readonly session: Session,
    private readonly around: Surroundings,
  ) {
    session.watch = (packet, apply) => {
      apply();
      this.notice(packet);
    };
  }

  tick(): void {
    const { session, around } = this;
    session.handleQueued();
    const boat = this.findBoat();
    const before = boat?.body.position;
    session.client.tick([]);
    const position = boat?.body.position ?? null;
    const snapped = boat && this.snapped.has(boat.id) ? true : undefined;
    this.snapped.clear();
    const t = around.clock.now();
    around.recorder.add({ type: 'seen', t, onlooker: this.index, boat: position, snapped });
    if (before && position && t >= this.nextShotAt) this.shoot(t, before, position);
  }

  private shoot(t: number, before: Point, boat: Point): void {
    const { shoots } = this.plan;
    if (!shoots) return;
    const feet = this.session.client.player.position;
    const from = { ...feet, y: feet.y + EYE_HEIGHT };
    const target = { ...boat, y: boat.y + HULL.height / 2 };
    const perSecond = 1000 / TICK_MS;
    // Nobody leads a shot by the bobbing.
    const velocity = { x: (boat.x - before.x) * perSecond, y: 0, z: (boat.z - before.z) * perSecond };
    const projectile = shoots.by === 'projectile' ? { speed: shoots.speed, gravity: shoots.gravity } : undefined;
    const direction = projectile ? aimProjectile(from, target, velocity, projectile) : aimRay(from, target);
    if (!direction) return;
    // Shots that had no target are not made up for.
    this.nextShotAt += shoots.everyMs * (1 + Math.floor((t - this.nextShotAt) / shoots.everyMs));

    // Word of the shot travels with this tick's movement packet, which takes a moment to get through to the link.
    const { clock, recorder } = this.around;
    clock.at(t, () => {
      const arrivedAt = Math.max(t, this.session.link.lastArrival);
      const shot = { onlooker: this.index, from, direction, arrivedAt, easeTicks: GLIDE_TICKS, projectile };
      recorder.add({ type: 'shot', t, ...shot });
    });
  }

  // A rider is tracked from less far than their boat, so a boat that looks empty may still be theirs.
  private findBoat(): ShownBoat | null {
    const boats = [...this.session.client.boats.values()].filter(({ id }) => !this.scenery.has(id));
    this.followed =
      boats.findLast((boat) => boat.hasPassenger) ??
      boats.find((boat) => boat === this.followed) ??
      boats.at(-1) ??
      null;
    return this.followed;
  }

  private notice({ name, data }: ClientboundPacket): void {
    if (name !== 'spawn_entity' && name !== 'entity_teleport') return;
    const boat = this.session.client.boats.get(data.entityId);
    if (!boat) return;
    if (name === 'spawn_entity' || boat.hasPassenger) this.snapped.add(boat.id);
    const standsAt = (spot: Spot): boolean => horizontalDistance(spot, boat.body.position) < COURSE_BOAT_BLOCKS;
    if (name === 'spawn_entity' && this.around.courseBoats.some(standsAt)) this.scenery.add(boat.id);
  }
}
