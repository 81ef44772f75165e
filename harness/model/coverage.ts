// What a ride has reached of the tested plugin's own code, as the agent counts it. A point is a line, or one outcome of
// a decision, and has the same key in every ride.

/** The key, and the times of its first three passes at most. */
export type Reached = [key: number, ...timesMs: number[]];

export const METHOD_ROLES = ['handler', 'command', 'task'] as const;
export type MethodRole = (typeof METHOD_ROLES)[number];

export type MappedPoint = [
  key: number,
  /** Such as `com/example/Purse.java`. */
  file: string,
  line: number,
  /** For an outcome: the key of its decision's first. It is 0 for a line. */
  decision: number,
  /** It was reached as the plugin started, or as the players logged in. */
  isEarly: boolean,
  /** For the first point of a method: such as `Purse.save`, and what it is for. */
  method?: string,
  role?: MethodRole | null,
];

export interface Coverage {
  /** From the end of the logins on. */
  reached: Reached[];
  /** Some of it ran beside the main thread. */
  usesThreads: boolean;
  /** All the points that there are. */
  map?: MappedPoint[];
}

/** How much of the plugin a search has reached. */
export interface Reach {
  lines: [reached: number, all: number];
  branches: [reached: number, all: number];
  /** Each as `Purse.save (Purse.java:41)`. */
  neverRan: Record<MethodRole, string[]>;
}
