import { type Point, TICK_MS } from '../../../model/index.js';
import type { Box, Solid } from '../../box.js';
import type { Features } from '../features.js';
import type { ClientboundPacket } from './packets.js';

const FAR = Number.POSITIVE_INFINITY;
const EVERYWHERE: Box = { min: { x: -FAR, y: -FAR, z: -FAR }, max: { x: FAR, y: FAR, z: FAR } };

/** The world border. It stops a boat that is inside it, at the next whole block. */
export class Border {
  private centre = { x: 0, z: 0 };
  private diameter = FAR;
  private resizing = { to: FAR, ticks: 0 };

  constructor(private readonly features: Features) {}

  handle({ name, data }: ClientboundPacket): void {
    if (name === 'initialize_world_border' || name === 'world_border_center') this.centre = data;
    if (name === 'initialize_world_border' || name === 'world_border_lerp_size') {
      this.resize(data.oldDiameter, data.newDiameter, Number(data.speed));
    } else if (name === 'world_border_size') this.resize(data.diameter, data.diameter, 0);
    else if (name === 'world_border') {
      // One packet for all changes, whose "radius" is the diameter.
      const { x, z, radius, old_radius: from = radius, new_radius: to = radius, speed = 0 } = data;
      if (x !== undefined && z !== undefined) this.centre = { x, z };
      if (from !== undefined && to !== undefined) this.resize(from, to, Number(speed));
    }
  }

  tick(): void {
    const { resizing } = this;
    if (resizing.ticks > 0) this.diameter += (resizing.to - this.diameter) / resizing.ticks--;
  }

  /** The walls that `box` reaches into, for a body at `at`. */
  wallsIn(box: Box, at: Point): Solid[] {
    const walls: Solid[] = [];
    const { min, max } = EVERYWHERE;
    for (const axis of ['x', 'z'] as const) {
      const low = Math.floor(this.centre[axis] - this.diameter / 2);
      const high = Math.ceil(this.centre[axis] + this.diameter / 2);
      if (at[axis] < low || at[axis] > high) return [];
      if (box.min[axis] < low) walls.push({ name: 'world border', box: { min, max: { ...max, [axis]: low } } });
      if (box.max[axis] > high) walls.push({ name: 'world border', box: { min: { ...min, [axis]: high }, max } });
    }
    return walls;
  }

  private resize(from: number, to: number, time: number): void {
    const ticks = Math.round(this.features.borderTimeInTicks ? time : time / TICK_MS);
    this.diameter = ticks > 0 ? from : to;
    this.resizing = { to, ticks };
  }
}
