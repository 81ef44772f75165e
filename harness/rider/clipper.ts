import type { ShownBoat } from '../eras/era.js';
import { inSameRegion, type Point, type RegionGrid } from '../model/index.js';

/** A client-side cure that the real client lacks: the shown boat waits at a border until the server has crossed it. */
export class Clipper {
  private lastHeard: Point | null = null;
  /** A place that the server reported and then went on from. Its last word before a freeze does not count yet. */
  private cleared: Point | null = null;

  constructor(private readonly grid: RegionGrid) {}

  /** Call it after the boat's tick, with where that tick began. */
  clip(boat: ShownBoat, from: Point): void {
    const heard = boat.serverPosition;
    const last = this.lastHeard;
    if (last && (heard.x !== last.x || heard.z !== last.z)) this.cleared = last;
    this.lastHeard = heard;
    const { position } = boat;
    if (inSameRegion(this.grid, from, position)) return;
    // The server is past this border if it has left the region that the boat is leaving.
    if (this.cleared && !inSameRegion(this.grid, this.cleared, from)) return;
    boat.place({ x: from.x, y: position.y, z: from.z });
  }
}
