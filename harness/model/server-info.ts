// What recordings and results keep of the server, and of its version of the game.
export interface ServerInfo {
  kind: 'embedded' | 'jar' | 'docker';
  /** Or else a model of one. */
  real: boolean;
  /** The game's version. */
  version: string;
  /** Wakeline has not been checked against a real server of this version. */
  unverified?: true;
  /** What the server calls itself, such as `git-Spigot-21fe707`. */
  brand: string;
  /** The Java that ran it, or its bridge. */
  java?: string;
  /** SHA-256 by file name: the server's jar, and every plugin's. */
  jars: Record<string, string>;
}

/** The brand of a server that never got as far as naming itself. */
export const NOT_STARTED = 'not started';

/** What a run knows of its server, once another ride has told of it. */
export function combine(known: ServerInfo, ran: ServerInfo): ServerInfo {
  const brand = ran.brand === NOT_STARTED ? known.brand : ran.brand;
  return { ...known, ...ran, brand, java: ran.java ?? known.java, jars: { ...known.jars, ...ran.jars } };
}

/** What analysis needs to know of a version of the game, so that it need not ask which one it is. */
export interface GameFacts {
  /** With no lag and no plugin the gap comes near this, in blocks, so only more counts as harm. */
  usualGap: number;
  /** A ride of so many server ticks may meet the server's routine teleport of the boat. Absent if it has none. */
  routineTeleportTicks?: number;
  /** The server does not simulate a ridden boat. It takes each move from the driver, or refuses it. */
  driverMovesBoat?: true;
}

/** Where a server comes from. */
export type ServerSource = { kind: 'jar'; path: string } | { kind: 'embedded' | 'docker' | 'paper'; version?: string };

export const CLOCKS = ['simulated', 'wall'] as const;
export type ClockName = (typeof CLOCKS)[number];

/** What one ride had to start that others share. */
export interface SlowStart {
  needs: 'server' | 'plugins';
  /** As a clause. */
  cause: string;
  /** On the wall clock. */
  seconds: number;
}
