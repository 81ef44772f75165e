// All that differs between the versions from 1.9 on. Other code asks for a feature, and never for a version.
import minecraftData from 'minecraft-data';

/** `since` is the first version that has the feature, and `until` the first that has it no longer. */
type Span = { since?: string; until?: string };

// A fall can also break a boat before 1.21.2. The server does that, and the client only hears of it.
const FEATURES = {
  // The boat
  singlePrecisionGravity: { until: '1.20.5' },
  doublePrecisionSineIndex: { since: '1.21.11' },
  landingAvoidsObstacles: { since: '1.21' },
  /** In every other version, a landing looks for the surface as far up as the boat has just fallen. */
  landingIgnoresFallSpeed: { since: '1.21.3', until: '1.21.5' },
  /** A glide takes 3 ticks and not 10, and a driven boat glides too. */
  shortGlide: { since: '1.21.3' },
  glideFollowsMotion: { since: '1.21.5' },
  teleportMovesDrivenBoat: { since: '1.21.3' },
  seatByAttachment: { since: '1.20.2' },

  // What the client sends
  /** `player_input` when a key changes, in place of `steer_vehicle` in every tick. */
  inputPacket: { since: '1.21.3' },
  /** Sneak has no `entity_action` of its own. */
  sneakInInputPacket: { since: '1.21.6' },
  tickEndPacket: { since: '1.21.3' },
  playerLoadedPacket: { since: '1.21.4' },
  reportsSmallSteps: { since: '1.18.2' },
  /** A right-click on an entity is one packet, and hands go by name. */
  singleInteractPacket: { since: '26.1' },

  // What the server sends
  /** What is not alive is spawned by a number of its own, not by its entity type. */
  objectTypes: { until: '1.14' },
  /** Mobs come by `spawn_entity` too. */
  oneSpawnPacket: { since: '1.19' },
  velocityInBlocks: { since: '1.21.9' },
  borderTimeInTicks: { since: '1.21.11' },
} satisfies Record<string, Span>;

export type Features = Record<keyof typeof FEATURES, boolean>;

export function featuresOf(version: string): Features {
  const { version: own } = minecraftData(version);
  const has = ({ since, until }: Span): boolean => (!since || own['>='](since)) && (!until || own['<'](until));
  return Object.fromEntries(Object.entries(FEATURES).map(([name, span]) => [name, has(span)])) as Features;
}
