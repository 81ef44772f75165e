import type { LanePlayer } from '../../model/index.js';

/** Tells whose a line of the log is, on a server that lanes share. */
export class LogShare {
  /** By the names of their players. Closed lanes stay, since their players' logouts are logged later. */
  readonly #lanes = new Map<string, number>();

  add(lane: number, players: LanePlayer[]): void {
    for (const { name } of players) this.#lanes.set(name, lane);
  }

  /** A line belongs to the lanes whose players it names. One that names nobody is a lane's only if no other is open. */
  ownersOf(line: string, open: number[]): number[] {
    if (this.#lanes.size === 0) return open;
    const named = line.split(/\W+/).flatMap((word) => this.#lanes.get(word) ?? []);
    return open.filter((lane) => (named.length > 0 ? named.includes(lane) : open.length === 1));
  }
}
