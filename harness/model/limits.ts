// Each is far above real use, and is there to turn a slip into a quick refusal. docs/scenarios.md lists them.

/** Of a scenario or project file. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** Of a log or a table of tick times, once it is unpacked. */
export const MAX_TICK_FILE_BYTES = 32 * 1024 * 1024;
export const MAX_TICK_ROWS = 1_100_000;
export const MAX_ALIASES = 1000;
/** Values in a file once its aliases are expanded. */
export const MAX_VALUES = 100_000;
/** In one mapping. */
export const MAX_KEYS = 1000;
export const MAX_NESTING = 32;
export const MAX_NAME_LENGTH = 200;

/** The sum of the course's boxes, in blocks. */
export const MAX_COURSE_VOLUME = 5_000_000;
/** Unpacked. A block takes a byte or two. */
export const MAX_SCHEMATIC_BYTES = 16 * 2 ** 20;
/** Once like blocks are joined. Each recording holds them all. */
export const MAX_SCHEMATIC_BOXES = 100_000;
/** Just inside the game's world border. */
export const MAX_COORDINATE = 29_000_000;
/** From the start to anything else in the scenario, along x or z. */
export const MAX_REACH = 100_000;
export const MIN_Y = -7;
export const MAX_Y = 240;
export const MAX_ENTITIES = 1000;
/** Besides the first. */
export const MAX_OTHER_RIDERS = 19;
export const MAX_ONLOOKERS = 16;
export const MIN_VIEW_DISTANCE = 2;
export const MAX_VIEW_DISTANCE = 16;

/** In one lap of a `drive`. */
export const MAX_DRIVE_PLACES = 1000;
export const MAX_LAPS = 1000;

export const MAX_RIDE_MS = 4 * 60 * 60 * 1000;
export const MAX_LAGS = 1000;
export const MAX_LATENCY_MS = 10_000;
/** Of one freeze, spike, stall or recorded tick. */
export const MAX_PAUSE_MS = 10 * 60 * 1000;
export const MIN_TPS = 0.5;
export const MAX_TPS = 20;

/** That are kept of a command's reply. */
export const MAX_REPLY_LINES = 1000;

/** In one run's matrix. */
export const MAX_RIDES = 100_000;
