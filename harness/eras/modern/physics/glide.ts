// A client does not jump to each place that the server names. It eases there over a few ticks, through anything.
import { type Point, wrapDegrees } from '../../../model/index.js';
import { minus, plus, times } from '../../box.js';
import type { Features } from '../features.js';
import type { Gliding, Pose } from './body.js';

export function boatGlideTicks({ shortGlide }: Features): number {
  return shortGlide ? 3 : 10;
}

export function startGlide(body: Gliding, to: Pose, steps: number): void {
  body.glide = { steps, target: to.position, targetYaw: to.yaw, last: { position: body.position, yaw: body.yaw } };
}

/** Where it will be once its glide is over. */
export function aimOf({ glide, position }: Gliding): Point {
  return glide?.target ?? position;
}

export function glideOn(body: Gliding, { glideFollowsMotion }: Features): void {
  if (!body.glide) return;
  const { steps, last } = body.glide;
  let { target, targetYaw } = body.glide;
  if (glideFollowsMotion) {
    target = plus(target, minus(body.position, last.position));
    targetYaw += body.yaw - last.yaw;
  }
  const share = 1 / steps;
  const position = plus(body.position, times(minus(target, body.position), share));
  const yaw = Math.fround(body.yaw + share * wrapDegrees(targetYaw - body.yaw)) % 360;
  Object.assign(body, { position, yaw });
  body.glide = steps > 1 ? { steps: steps - 1, target, targetYaw, last: { position, yaw } } : null;
}
