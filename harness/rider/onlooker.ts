import type { Era, Packet, ShownBoat } from '../eras/era.js';
import type { Random } from '../lag/random.js';
import { startTicker } from '../lag/ticker.js';
import {
  type Cancel,
  type Clock,
  type CourseEntity,
  horizontalDistance,
  type Onlooker as OnlookerPlan,
  type Point,
  TICK_MS,
} from '../model/index.js';
import { aimProjectile, aimRay } from './aim.js';
import type { Recorder } from './recorder.js';
import type { Session } from './session.js';

const EYE_HEIGHT = 1.62;
/** A boat that appears this close to where the course keeps one is the course's. */
const COURSE_BOAT_BLOCKS = 0.5;

export interface Surroundings {
  era: Era;
  clock: Clock;
  recorder: Recorder;
  /** The course's own, in the server's coordinates. */
  entities: CourseEntity[];
  /** Whether the boat is that of a rider other than the first. */
  isOthers(boat: number): boolean;
  random: Random;
  onError(error: unknown): void;
}

/** A player who treads water, records the rider's boat as they are shown it, and shoots at the middle of its hull. */
export class Onlooker {
  /** They fire in the first tick from then in which they have a shot. */
  private nextShotAt = Infinity;
  private followed: ShownBoat | null = null;
  /** Boats that a packet has placed, with no easing, since the last tick. */
  private readonly snapped = new Set<number>();
  private readonly scenery = new Set<number>();
  private readonly sceneryAt: Point[];

  constructor(
    private readonly index: number,
    private readonly plan: OnlookerPlan,
    private session: Session,
    private readonly around: Surroundings,
  ) {
    // The rider's boat has not been spawned yet.
    this.sceneryAt = [...session.view.boats.values()].map(({ position }) => position);
    this.use(session);
  }

  /** Also for a new login, after which the boats may have other ids. */
  use(session: Session): void {
    this.session = session;
    this.scenery.clear();
    for (const { id, position } of session.view.boats.values()) {
      if (this.sceneryAt.some((at) => horizontalDistance(at, position) < COURSE_BOAT_BLOCKS)) this.scenery.add(id);
    }
    session.watch = (packet, apply) => {
      apply();
      this.notice(packet);
    };
  }

  /** Watches from `from`, and shoots from `origin`, the time of the first step. */
  start(from: number, origin: number): Cancel {
    const { clock, random } = this.around;
    // No two clients tick in step, with each other or with the server.
    const firstTick = from + random() * TICK_MS;
    if (this.plan.shoots) this.nextShotAt = origin + random() * this.plan.shoots.everyMs;
    return startTicker(clock, firstTick, TICK_MS, () => {
      try {
        this.tick();
      } catch (error) {
        this.around.onError(error);
      }
    });
  }

  private tick(): void {
    const { session, around } = this;
    if (session.isCutOff) return;
    session.handleQueued();
    const boat = this.findBoat();
    const before = boat?.position;
    session.view.advance([]);
    const position = boat?.position ?? null;
    const snapped = boat && this.snapped.has(boat.id) ? true : undefined;
    this.snapped.clear();
    const t = around.clock.now();
    around.recorder.add({ type: 'seen', t, onlooker: this.index, boat: position, snapped });
    if (before && position && t >= this.nextShotAt) this.shoot(t, before, position);
  }

  private shoot(t: number, before: Point, boat: Point): void {
    const { shoots } = this.plan;
    if (!shoots) return;
    const feet = this.session.view.player.position;
    const from = { ...feet, y: feet.y + EYE_HEIGHT };
    const target = { ...boat, y: boat.y + this.around.era.hull.height / 2 };
    const perSecond = 1000 / TICK_MS;
    // Nobody leads a shot by the bobbing.
    const velocity = { x: (boat.x - before.x) * perSecond, y: 0, z: (boat.z - before.z) * perSecond };
    const projectile = shoots.by === 'projectile' ? { speed: shoots.speed, gravity: shoots.gravity } : undefined;
    const direction = projectile ? aimProjectile(from, target, velocity, projectile) : aimRay(from, target);
    if (!direction) return;
    // Shots that had no target are not made up for.
    this.nextShotAt += shoots.everyMs * (1 + Math.floor((t - this.nextShotAt) / shoots.everyMs));

    // The link is asked, and not its last packet: from 1.9 to 1.21.1 a player who keeps still sends one a second.
    const arrivedAt = this.session.link.nextArrival();
    const { recorder, era } = this.around;
    const shot = { onlooker: this.index, from, direction, arrivedAt, easeTicks: era.glideTicks, projectile };
    recorder.add({ type: 'shot', t, ...shot });
  }

  // A rider is tracked from less far than their boat, so a boat that looks empty may still be theirs.
  private findBoat(): ShownBoat | null {
    const boats = [...this.session.view.boats.values()].filter(
      ({ id }) => !this.scenery.has(id) && !this.around.isOthers(id),
    );
    this.followed =
      boats.findLast((boat) => boat.hasPassenger) ??
      boats.find((boat) => boat === this.followed) ??
      boats.at(-1) ??
      null;
    return this.followed;
  }

  private notice(packet: Packet): void {
    const snap = this.session.view.snapIn(packet);
    if (!snap) return;
    const { boat, spawned } = snap;
    this.snapped.add(boat.id);
    const standsAt = ({ entity, at: [x, z] }: CourseEntity): boolean =>
      entity === 'boat' && horizontalDistance({ x, z }, boat.position) < COURSE_BOAT_BLOCKS;
    if (spawned && this.around.entities.some(standsAt)) this.scenery.add(boat.id);
  }
}
