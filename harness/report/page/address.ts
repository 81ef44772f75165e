// The page's address holds all that is in view, so that a link to it shows the same.
import type { ListedRide } from '../content/page-data.js';
import { overview } from './data.js';

/** The overview's filters. They stay in the address while a ride is open. */
export const FILTERS = ['q', 'scenario', 'plugin', 'lag', 'only', 'finding', 'metric'] as const;
export type Filters = Partial<Record<(typeof FILTERS)[number], string>>;

export interface Address extends Filters {
  ride?: string;
  /** The moment, in seconds. */
  t?: number;
  /** The plugins whose rides are laid over it. */
  over?: string[];
  /** The other rider who is followed. */
  rider?: string;
}

/** Browsers refuse a page that rewrites its address too often: Safari, over 100 times in 30 s. */
const QUICK_WRITES = 35;
const WITHIN_MS = 30_000;
const SLOW_WRITE_MS = 500;

let writtenAt: number[] = [];
let pending: number | undefined;

export function readAddress(): Address {
  clearTimeout(pending);
  const hash = location.hash.slice(1);
  const query = new URLSearchParams(hash);
  const t = Number.parseFloat(query.get('t') ?? '');
  return {
    ...filtersOf(Object.fromEntries(query)),
    ride: printedIdIn(hash) ?? query.get('ride') ?? undefined,
    t: Number.isFinite(t) ? t : undefined,
    over: query.getAll('over'),
    rider: query.get('rider') ?? undefined,
  };
}

export function filtersOf(address: Filters): Filters {
  return Object.fromEntries(FILTERS.flatMap((name) => (address[name] ? [[name, address[name]]] : [])));
}

export function linkTo({ ride, t, over = [], rider, ...filters }: Address): string {
  const query = new URLSearchParams([
    ...(t === undefined ? [] : [['t', String(Number(t.toFixed(3)))]]),
    ...over.map((plugin) => ['over', plugin]),
    ...(rider ? [['rider', rider]] : []),
    ...Object.entries(filtersOf(filters)),
  ]);
  // An id stands as it is printed, as far as an address allows.
  const id = new URLSearchParams(ride === undefined ? {} : { ride }).toString().replaceAll('+', '%20');
  return `#${[id.replace(/%2F|%2B|%40/g, decodeURIComponent), query.toString()].filter(Boolean).join('&')}`;
}

/** Changes the address in place, with no new step for Back. */
export function writeAddress(address: Address): void {
  const write = (): void => history.replaceState(history.state, '', linkTo(address));
  clearTimeout(pending);
  writtenAt = writtenAt.filter((time) => performance.now() - time < WITHIN_MS);
  if (writtenAt.length < QUICK_WRITES) {
    writtenAt.push(performance.now());
    write();
  } else pending = window.setTimeout(write, SLOW_WRITE_MS);
}

export function rideAt({ ride }: Address): ListedRide | undefined {
  return overview.rides.find(({ id }) => id === ride);
}

/** An id that was pasted in is not encoded, so its "+" is no space, and its "&" or "%" is just that. */
function printedIdIn(hash: string): string | undefined {
  const decoded = (text: string): string => new URLSearchParams(`=${text}`).get('') ?? '';
  // A browser encodes a pasted space, accent or quote by itself, and leaves every other "%" alone.
  const forms = [/(%[\da-f]{2})+/gi, /%20|%22|%3[ce]|%60|(%[89a-f][\da-f])+/gi].map(
    (codes) => `&${hash.replace(codes, decoded)}&`,
  );
  const ids = overview.rides.map(({ id }) => id).filter((id) => forms.some((form) => form.includes(`&ride=${id}&`)));
  return ids.sort((a, b) => b.length - a.length)[0];
}
