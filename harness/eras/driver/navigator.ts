// Knows how far round the route the boat is, and keeps a guide laid out ahead of it.
import { horizontalDistance, type Spot } from '../../model/index.js';
import type { Route, RouteProgress } from '../era.js';
import { Ground, type Sight, UNSEEN } from './ground.js';
import { Guide, SPACING, Station } from './guide.js';
import { type Laid, Legs } from './legs.js';

/** Blocks. A new guide begins so far behind the boat, on the old one's way. */
const OVERLAP = 12;
/** Ticks between two looks at what has come into sight, or has changed. */
const LOOKS_EVERY = 10;
/** A boat that is further than this from where its speed would have taken it has been put there. */
const JUMP_BLOCKS = 2;
/** Blocks off the guide at which a boat needs another. */
const ASTRAY_BLOCKS = 2.5;
/** A boat that was put `near` to where it has been, or was going, goes on from there. Within `same` it is right there. */
const PUT_BLOCKS = { near: 16, same: 4 };
/** What a block of the way counts beside a block of distance. Boats are put back more often than forward. */
const WAY_COUNTS = { back: 0.01, forward: 0.04 };
/** Blocks. A place counts as passed only so far beyond it, so that a line through it has been crossed. */
const BEYOND = 2;
/** The last stretch of a route, which takes in its last place. */
const FINISH_BLOCKS = 6;
const TURNING_BLOCKS = 3;
const STUCK = { blocks: 3, ticks: 100 };
const TRAIL_TICKS = 2400;

export interface Fix {
  position: Spot;
  velocity: Spot;
  /** The height of the hull's bottom. Absent while it falls. */
  level?: number;
}

export class Navigator implements RouteProgress {
  guide!: Guide;
  ground!: Ground;
  here = new Station();
  finished = false;
  stuckTicks = 0;
  private legs!: Legs;
  private laid!: Laid;
  private finish = Number.POSITIVE_INFINITY;
  /** Counts on through the laps. */
  private leg = 0;
  private readonly trail: (Spot & { leg: number })[] = [];
  private stuckAt: Spot | undefined;
  private isCircuit: boolean | undefined;
  private ticks = 0;

  /** `reachOn` gives how many blocks ahead the driver plans, on ground of this drag. */
  constructor(
    private readonly route: Route,
    private readonly sight: Sight,
    private readonly halfHull: number,
    private readonly reachOn: (drag: number) => number,
  ) {}

  get isAtFinish(): boolean {
    return this.here.along >= this.finish - FINISH_BLOCKS;
  }

  get next(): RouteProgress['next'] {
    const isBlocked = this.laid?.end === 'blocked';
    return { place: (isBlocked ? this.laid.lastLeg : this.leg) % this.route.places.length, isBlocked };
  }

  /** Call it in each tick. Says whether the boat is somewhere else than any plan can have had it. */
  follow(fix: Fix): boolean {
    const { position, velocity } = fix;
    const last = this.trail.at(-1);
    const jumped = last && horizontalDistance(last, position) > Math.hypot(velocity.x, velocity.z) * 2 + JUMP_BLOCKS;
    if (jumped && this.isAtFinish) this.finished = true;
    if (jumped && !this.finished) this.leg = this.legNear(position);
    const isNewGround = this.survey(fix);
    const isStuck = this.noteStuck(position);
    const isLost = jumped || isNewGround || isStuck || this.isAstray(position);
    if (isLost) this.lay(position, this.leg, position);
    else if (++this.ticks % LOOKS_EVERY === 0) this.lookAhead(position);

    const { guide, here, laid } = this;
    this.leg = guide.way[guide.markAt(here.along).source]?.leg ?? this.leg;
    if (this.trail.push({ x: position.x, z: position.z, leg: this.leg }) > TRAIL_TICKS) this.trail.shift();
    const atEnd = here.along > guide.length - TURNING_BLOCKS;
    this.finished ||= here.along >= this.finish || (atEnd && laid.end === 'turn' && laid.lastLeg >= this.legs.last);
    if (!atEnd || laid.end !== 'turn' || this.finished) return isLost;
    this.leg = laid.lastLeg + 1;
    this.lay(position, this.leg, position);
    return true;
  }

  /** Says whether the ways that were found so far are of no more use. */
  private survey({ position, level = this.ground?.level ?? 0 }: Fix): boolean {
    const isNew = level !== this.ground?.level;
    if (isNew) this.ground = new Ground(this.sight, level);
    const drag = this.ground.at(Math.floor(position.x), Math.floor(position.z));
    const wasSlower = 1 - this.ground.drag > 2 * (1 - drag);
    this.ground.drag = Math.max(this.ground.drag, drag);
    this.isCircuit ??= isCircuit(this.route, position);
    if (isNew || wasSlower) this.legs = new Legs(this.route, this.isCircuit, this.ground);
    return isNew || wasSlower;
  }

  private noteStuck(position: Spot): boolean {
    if (this.finished) return false;
    if (this.stuckAt && horizontalDistance(this.stuckAt, position) < STUCK.blocks) {
      return ++this.stuckTicks % STUCK.ticks === 0;
    }
    [this.stuckAt, this.stuckTicks] = [position, 0];
    return false;
  }

  private isAstray({ x, z }: Spot): boolean {
    const { along, side, left, right } = this.guide.locate(x, z, this.here);
    return Math.max(-along, left - side, side - right) > ASTRAY_BLOCKS;
  }

  private lookAhead(position: Spot): void {
    const { guide, here, laid, ground } = this;
    const changed = ground.lookAgain();
    if (changed) this.legs.forget();
    const isShort = guide.length - here.along < this.reachOn(ground.drag);
    const canGoOn = laid.unseen ? ground.at(laid.unseen.x, laid.unseen.z) !== UNSEEN : laid.end === 'short';
    if (!changed && !(isShort && canGoOn)) return;
    const from = guide.way[guide.markAt(here.along - OVERLAP).source];
    if (from) this.lay(from, from.leg, position, Math.min(here.along, OVERLAP));
  }

  private lay(from: Spot, leg: number, position: Spot, behind = 0): void {
    this.laid = this.legs.lay(from, leg, 2 * this.reachOn(this.ground.drag));
    const guide = new Guide(this.laid.way, this.ground, this.halfHull);
    this.guide = guide;
    this.here = guide.stationOf(position, Math.max(0, Math.round(behind / SPACING)));

    const { last } = this.legs;
    const passed = guide.marks.findIndex(({ source }) => (guide.way[source]?.leg ?? 0) > last);
    this.finish = Number.POSITIVE_INFINITY;
    if (passed < 0) return;
    const place = guide.stationOf(this.route.places.at(-1) as Spot, passed);
    // A line through the place may slant across the guide, and the boat may be at either end of it.
    const slant = Math.min(place.right - place.left, 8) / 4;
    const farthest = this.laid.end === 'stop' ? guide.length - TURNING_BLOCKS : Number.POSITIVE_INFINITY;
    this.finish = Math.min(place.along + BEYOND + slant, farthest);
  }

  /** Of a setback's place on the trail, or of a leap's on the guide. Of two laps, the nearer in time is meant. */
  private legNear(position: Spot): number {
    const { guide, here, trail } = this;
    const ahead = guide.way.slice(guide.markAt(here.along).source);
    let [best, least] = [this.leg, Number.POSITIVE_INFINITY];
    for (const [spots, counts] of [
      [trail.toReversed(), WAY_COUNTS.back],
      [ahead, WAY_COUNTS.forward],
    ] as const) {
      let way = 0;
      for (const [index, spot] of spots.entries()) {
        way += horizontalDistance(spots[index - 1] ?? spot, spot);
        const blocks = horizontalDistance(spot, position);
        const remoteness = Math.max(PUT_BLOCKS.same, blocks) + way * counts;
        if (blocks < PUT_BLOCKS.near && remoteness < least) [best, least] = [spot.leg, remoteness];
      }
    }
    return best;
  }
}

/** The track of a circuit goes on from its last place to its first. That of any other route goes straight on. */
function isCircuit({ places, laps }: Route, start: Spot): boolean {
  const lap = places.reduce((sum, place, index) => sum + horizontalDistance(places[index - 1] ?? start, place), 0);
  return places.length > 1 && (laps > 1 || horizontalDistance(start, places.at(-1) as Spot) < lap / 6);
}
