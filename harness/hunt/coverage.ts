// What some rides have reached of a plugin's own code, taken together.
import { basename } from 'node:path';
import { grouped } from '../input/words.js';
import { type Coverage, type MappedPoint, METHOD_ROLES, type MethodRole, type Reach } from '../model/index.js';
import { groupBy } from '../support/group.js';

const MOST_NAMED = 8;

/** A line of a source file. Each figure is a number of rides. */
export interface CoveredLine {
  line: number;
  rides: number;
  /** The outcomes of each decision on it. */
  decisions: number[][];
}

export class CoverageSum {
  private map: MappedPoint[] | undefined;
  /** By each point's key. */
  private readonly rides = new Map<number, number>();
  private count = 0;

  add({ reached, map }: Coverage): void {
    this.map ??= map;
    this.count++;
    for (const [key] of reached) this.rides.set(key, (this.rides.get(key) ?? 0) + 1);
  }

  /** By each file's path under its source folder. */
  files(): Map<string, CoveredLine[]> {
    const linesOf = (points: MappedPoint[]): CoveredLine[] =>
      [...groupBy(points, ([, , line]) => `${line}`).values()].map((onLine) => {
        const outcomes = onLine.filter(([, , , decision]) => decision > 0);
        const decisions = groupBy(outcomes, ([, , , decision]) => `${decision}`);
        return {
          line: onLine[0][2],
          rides: Math.max(...onLine.map((point) => this.ridesAt(point))),
          decisions: [...decisions.values()].map((all) => all.map((point) => this.ridesAt(point))),
        };
      });
    const files = [...groupBy(this.map ?? [], ([, file]) => file)].sort(([a], [b]) => (a < b ? -1 : 1));
    return new Map(files.map(([file, points]) => [file, linesOf(points).sort((a, b) => a.line - b.line)]));
  }

  reach(): Reach | undefined {
    const { map } = this;
    if (!map?.length) return undefined;
    const lines = [...this.files().values()].flat();
    const share = (rides: number[]): [number, number] => [rides.filter((each) => each > 0).length, rides.length];
    const neverRan = (wanted: MethodRole): string[] =>
      map
        .filter((point) => point[6] === wanted && this.ridesAt(point) === 0)
        .map(([, file, line, , , method]) => `${method} (${basename(file)}:${line})`)
        .sort();
    return {
      lines: share(lines.map(({ rides }) => rides)),
      branches: share(lines.flatMap(({ decisions }) => decisions.flat())),
      neverRan: { handler: neverRan('handler'), command: neverRan('command'), task: neverRan('task') },
    };
  }

  private ridesAt([key, , , , isEarly]: MappedPoint): number {
    return isEarly ? this.count : (this.rides.get(key) ?? 0);
  }
}

export function tellReach({ lines, branches, neverRan }: Reach): string[] {
  const share = ([reached, all]: Reach['lines'], noun: string): string =>
    `${grouped(reached)} of ${grouped(all)} ${noun}${all > 0 ? ` (${Math.floor((100 * reached) / all)}%)` : ''}`;
  const missed = METHOD_ROLES.filter((role) => neverRan[role].length > 0).map((role) => {
    const all = neverRan[role];
    const more = all.length > MOST_NAMED ? `, and ${all.length - MOST_NAMED} more in hunt.json` : '';
    return `${all.length > 1 ? `These ${role}s` : `This ${role}`} never ran: ${all.slice(0, MOST_NAMED).join(', ')}${more}.`;
  });
  return [
    `In the plugin's own code they reached ${share(lines, 'lines')} and ${share(branches, 'branches')}.`,
    ...missed,
  ];
}
