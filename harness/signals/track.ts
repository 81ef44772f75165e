import { type BoatPose, horizontalDistance, type Spot } from '../model/index.js';

export interface Approach {
  hasArrived(): boolean;
  /** In blocks, so far. */
  nearest(): number | undefined;
}

/** Where the server's boat has been. */
export class BoatTrack {
  private readonly poses: BoatPose[] = [];
  /** Where the last approach arrived. The next looks from there on, so that laps can be counted. */
  private last: { index: number; target: Spot } | undefined;

  add(pose: BoatPose): void {
    this.poses.push(pose);
  }

  approach(target: Spot, radius: number): Approach {
    const start = this.last?.index ?? 0;
    let mustLeave = this.last !== undefined && horizontalDistance(this.last.target, target) === 0;
    let next = start;
    let nearest: number | undefined;
    const hasArrived = (): boolean => {
      for (; next < this.poses.length; next++) {
        const to = this.poses[next] as BoatPose;
        const before = next > start ? this.poses[next - 1] : undefined;
        // After a freeze the boat may be far past the place by the next report.
        const distance = distanceToLine(target, before?.id === to.id ? before : to, to);
        mustLeave &&= distance <= radius;
        if (mustLeave) continue;
        nearest = Math.min(nearest ?? distance, distance);
        if (distance > radius) continue;
        this.last = { index: next, target };
        return true;
      }
      return false;
    };
    return { hasArrived, nearest: () => nearest };
  }
}

function distanceToLine(spot: Spot, from: Spot, to: Spot): number {
  const way = { x: to.x - from.x, z: to.z - from.z };
  const along = ((spot.x - from.x) * way.x + (spot.z - from.z) * way.z) / (way.x ** 2 + way.z ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  return horizontalDistance(spot, { x: from.x + way.x * share, z: from.z + way.z * share });
}
