// The server does not throw a player whom an explosion or a wind charge reaches. It tells their client to.
import type { Point } from '../model/index.js';
import { plus } from './box.js';

/** The packet `explosion`. Later versions have the knockback in one field, and only if there is any. */
export interface Blast {
  playerKnockback?: Point;
  playerMotionX?: number;
  playerMotionY?: number;
  playerMotionZ?: number;
}

export function knockBack(player: { velocity: Point }, blast: Blast): void {
  const { playerMotionX: x = 0, playerMotionY: y = 0, playerMotionZ: z = 0, playerKnockback = { x, y, z } } = blast;
  player.velocity = plus(player.velocity, playerKnockback);
}
