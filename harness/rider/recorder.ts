import type { Clock, Entry, Obstacle, Point, XYZ } from '../model/index.js';

type Untimed<Each> = Each extends unknown ? Omit<Each, 't'> & { t?: number } : never;

const PLACES = ['boat', 'rider', 'free', 'at', 'from', 'to'];
const OBSTACLES = ['touching', 'obstacles'];
const DURATIONS = ['lateMs', 'sleptMs', 'busyMs', 'pluginMs'];
const TIMES = ['t', 'arrivedAt'];

/** Takes entries in the server's coordinates and on its clock, and gives them back in the scenario's. Signals come in the scenario's. */
export class Recorder {
  /** The server's coordinates of the scenario's (0, 0, 0). */
  zero: Point = { x: 0, y: 0, z: 0 };
  private readonly entries: Entry[] = [];

  constructor(private readonly clock: Clock) {}

  /** The entry and its parts must not change afterwards. */
  add(entry: Untimed<Entry>): void {
    entry.t ??= this.clock.now();
    this.entries.push(entry as Entry);
  }

  /** Numbers are rounded here, so that a ride is judged on exactly what is stored. Ticks before `since` are left out. */
  finish(origin: number, since: number): Entry[] {
    return this.entries
      .filter(({ type, t }) => (type !== 'held' && type !== 'heldBoat') || t >= since)
      .sort((a, b) => a.t - b.t)
      .map((entry) => this.translate(entry, origin));
  }

  private translate(entry: Entry, origin: number): Entry {
    const fields: Record<string, unknown> = { ...entry };
    for (const key in fields) {
      const value = fields[key];
      if (value === null || value === undefined) continue;
      if (TIMES.includes(key)) fields[key] = round((value as number) - origin, 100);
      else if (entry.type === 'signal') continue;
      else if (DURATIONS.includes(key)) fields[key] = round(value as number, 100);
      else if (PLACES.includes(key)) fields[key] = this.place(value as Point);
      else if (OBSTACLES.includes(key)) fields[key] = (value as Obstacle[]).map((each) => this.obstacle(each));
    }
    return fields as Entry;
  }

  place(place: Point & { yaw?: number }): Point {
    const moved = { ...place, x: round(place.x - this.zero.x), z: round(place.z - this.zero.z) };
    if (place.y !== undefined) moved.y = round(place.y - this.zero.y);
    if (place.yaw !== undefined) moved.yaw = round(place.yaw, 10);
    return moved;
  }

  private obstacle({ name, min, max }: Obstacle): Obstacle {
    const corner = ([x, y, z]: XYZ): XYZ => [round(x - this.zero.x), round(y - this.zero.y), round(z - this.zero.z)];
    return { name, min: corner(min), max: corner(max) };
  }
}

// Adding 0 turns a negative zero, which JSON cannot hold, into a plain one.
function round(value: number, scale = 10_000): number {
  return Math.round(value * scale) / scale + 0;
}
