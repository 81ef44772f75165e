import { createHash } from 'node:crypto';
import { partsOf, type RideIdentity } from '../../model/index.js';

/** Baselines are matched by id, so its form must never change. What is at its default is left out. */
export function rideId(scenario: string, { plugin, lag, heading, repeat }: Omit<RideIdentity, 'id' | 'seed'>): string {
  const lagParts = partsOf(lag).map(({ kind, value }) => kind.id(value, digest));
  const parts = [scenario, plugin, lagParts.filter(Boolean).join('+')];
  if (heading !== 0) parts.push(`heading${heading}`);
  if (repeat > 1) parts.push(`repeat${repeat}`);
  return parts.join('/');
}

/** The repeat that an id names. */
export function repeatOf(id: string): number {
  return Number(/\/repeat(\d+)$/.exec(id)?.[1] ?? 1);
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);
}
