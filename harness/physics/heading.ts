// Minecraft's yaw, in degrees: 0 is +z, and 90 is -x.
import type { Spot } from '../support/geometry.js';

export function headingTo({ x, z }: Spot): number {
  return (Math.atan2(-x, z) * 180) / Math.PI;
}

export function advance(from: Spot, heading: number, blocks: number): Spot {
  const angle = (heading * Math.PI) / 180;
  return { x: from.x - Math.sin(angle) * blocks, z: from.z + Math.cos(angle) * blocks };
}
