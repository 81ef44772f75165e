import { createHash } from 'node:crypto';
import type { Lag, Spell } from '../../lag/types.js';
import type { RideIdentity } from '../../recording/types.js';

/** Baselines are matched by id, so its form must never change. What is at its default is left out. */
export function rideId(scenario: string, { plugin, lag, heading, repeat }: Omit<RideIdentity, 'id' | 'seed'>): string {
  const parts = [scenario, plugin, lagLabel(lag)];
  if (heading !== 0) parts.push(`heading${heading}`);
  if (repeat > 1) parts.push(`repeat${repeat}`);
  return parts.join('/');
}

/** The repeat that an id names. */
export function repeatOf(id: string): number {
  return Number(/\/repeat(\d+)$/.exec(id)?.[1] ?? 1);
}

function lagLabel({ tps, latencyMs, jitterMs, ramp, spikes, freezes, stalls, entitiesEvery, ticks }: Lag): string {
  const parts = [`${tps}tps`];
  if (latencyMs) parts.push(`${latencyMs}ms`);
  if (jitterMs) parts.push(`jitter${jitterMs}ms`);
  if (ramp) parts.push(`ramp${ramp.to}tps@${time(ramp.atMs)}-${time(ramp.atMs + ramp.overMs)}`);
  if (spikes) parts.push(`spikes${time(spikes.minMs)}-${time(spikes.maxMs)}-every${time(spikes.everyMs)}`);
  parts.push(...spells('freeze', freezes), ...spells('stall', stalls));
  if (entitiesEvery && entitiesEvery > 1) parts.push(`entities1in${entitiesEvery}`);
  if (ticks) parts.push(`ticks-${digest(ticks.lengthsMs)}`);
  return parts.join('+');
}

function spells(kind: string, list: Spell[] = []): string[] {
  if (list.length > 3) return [`${list.length}${kind}s-${digest(list)}`];
  return list.map(({ atMs, forMs }) => `${kind}${time(forMs)}@${time(atMs)}`);
}

function time(ms: number): string {
  return ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`;
}

function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);
}
