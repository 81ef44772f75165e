import type { Finding, Point } from '../model/index.js';

export function blocks(distance: number): string {
  const figure = distance < 10 ? distance.toFixed(1) : distance.toFixed(0);
  return `${figure} blocks`;
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

type Places = { shown?: Point | null; held?: Point | null } & Pick<Finding, 'obstacle'>;

/** A finding with a moment. `what` continues "At 14.2 s". */
export function findingAt(
  t: number,
  kind: string,
  severity: Finding['severity'],
  what: string,
  places: Places = {},
): Finding {
  const point = (at: Point | null | undefined): Point | undefined => (at ? { x: at.x, y: at.y, z: at.z } : undefined);
  return {
    kind,
    severity,
    message: t < 0 ? `Before the first step, ${what}` : `At ${seconds(t)} ${what}`,
    seconds: Math.round(t) / 1000,
    shown: point(places.shown),
    held: point(places.held),
    obstacle: places.obstacle,
  };
}
