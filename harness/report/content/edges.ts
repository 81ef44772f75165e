// Where a failure turns: rides of a hunt that differ in one value, of which one held and the next failed.
import { type Attempt, FAULT_KINDS, FAULTS, type FaultKind, type Tried } from '../../model/index.js';
import { groupBy } from '../../support/group.js';

/** Of the rides on each side of an edge. */
const MOST_BESIDE = 3;

/** One value of a lag that a hunt varies. */
export interface Setting {
  /** Such as "length of the freeze". */
  name: string;
  field: 'tps' | 'latencyMs' | 'atMs' | 'forMs' | 'order';
  value: number;
  fault?: { kind: FaultKind; index: number };
}

export interface Notch {
  ride: Tried;
  setting: Setting;
}

/** The rides nearest to it, in rising order of the value. All on one side held, and all on the other failed. */
export interface Edge {
  below: Notch[];
  above: Notch[];
}

/** For each value of the failing lag, the sharpest edge that was ridden on either side of it. */
export function edgesOf(failing: Attempt, tried: Tried[]): Edge[] {
  const settings = settingsOf(failing);
  const names = settings.map(({ name }) => name).join();
  const alike = tried
    .filter(({ heading, outcome }) => heading === failing.heading && outcome !== 'unjudged')
    .map((ride) => ({ ride, own: settingsOf(ride) }))
    .filter(({ own }) => own.map(({ name }) => name).join() === names);
  // A fault is made shorter before its start is moved, so the edge of its length was ridden at another start.
  const isAsFound = ({ ride }: Notch): boolean =>
    settingsOf(ride).every(({ field, value }, index) => field === 'atMs' || value === settings[index]?.value);
  return settings.flatMap(({ field, value }, index) => {
    const rows = groupBy(alike, ({ own }) => JSON.stringify(own.map(({ value }, each) => each !== index && value)));
    const notches = [...rows.values()].map((row) =>
      row.map(({ ride, own }) => ({ ride, setting: own[index] as Setting })),
    );
    if (field === 'order') return value > 0 ? sidesOfOrders(notches.find((row) => row.some(isAsFound))) : [];
    const edges = notches.flatMap(turnsIn);
    return [true, false].flatMap((failsAbove) =>
      edges
        .filter((edge) => isAsFound(pairAt(edge)[Number(failsAbove)] as Notch) && fails(pairAt(edge)[1]) === failsAbove)
        .sort((a, b) => widthOf(a) - widthOf(b))
        .slice(0, 1),
    );
  });
}

/** The two rides that it lies between. */
export function pairAt({ below, above }: Edge): [Notch, Notch] {
  return [below.at(-1) as Notch, above[0] as Notch];
}

export function valueWords({ field, value }: Setting): string {
  if (field === 'tps') return `${value} TPS`;
  if (field === 'order') return value > 0 ? String(value) : 'first come, first served';
  return field === 'latencyMs' ? `${value} ms` : `${value / 1000} s`;
}

function settingsOf({ lag }: Attempt): Setting[] {
  const faults = FAULT_KINDS.flatMap((kind) =>
    (lag[kind] ?? []).flatMap(({ atMs, forMs }, index, all): Setting[] => {
      const which = all.length > 1 ? `${FAULTS[kind].noun} ${index + 1}` : `the ${FAULTS[kind].noun}`;
      return [
        { name: `length of ${which}`, field: 'forMs', value: forMs, fault: { kind, index } },
        { name: `start of ${which}`, field: 'atMs', value: atMs, fault: { kind, index } },
      ];
    }),
  );
  return [
    ...faults,
    { name: 'server speed', field: 'tps', value: lag.tps },
    { name: 'latency', field: 'latencyMs', value: lag.latencyMs },
    { name: 'thread order', field: 'order', value: lag.order ?? 0 },
  ];
}

/** One order is no milder than another, so there are just those that held and those that failed. */
function sidesOfOrders(row: Notch[] = []): Edge[] {
  const side = (failed: boolean): Notch[] =>
    settledIn(row)
      .filter((each) => fails(each) === failed)
      .slice(0, MOST_BESIDE);
  const [below, above] = [side(false), side(true)];
  return below.length > 0 && above.length > 0 ? [{ below, above }] : [];
}

/** A value that was ridden twice, and held once, is no proof of either. */
function settledIn(row: Notch[]): Notch[] {
  return [...groupBy(row, ({ setting }) => String(setting.value)).values()]
    .flatMap((same) => (same.every((each) => fails(each) === fails(same[0])) ? same[0] : []))
    .sort((a, b) => a.setting.value - b.setting.value);
}

function turnsIn(row: Notch[]): Edge[] {
  const settled = settledIn(row);
  const runs: Notch[][] = [];
  for (const [index, notch] of settled.entries()) {
    const before = settled[index - 1];
    if (before && fails(before) === fails(notch)) runs.at(-1)?.push(notch);
    else runs.push([notch]);
  }
  return runs.slice(1).map((above, index) => ({
    below: (runs[index] as Notch[]).slice(-MOST_BESIDE),
    above: above.slice(0, MOST_BESIDE),
  }));
}

function fails({ ride }: Notch): boolean {
  return ride.outcome !== 'held';
}

function widthOf(edge: Edge): number {
  const [below, above] = pairAt(edge);
  return above.setting.value - below.setting.value;
}
