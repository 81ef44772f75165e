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
  /** The client keeps no count of its own falls. A landing then does not look for the surface as far up as it fell. */
  ignoresOwnFalls: { since: '1.21.3', until: '1.21.5' },
  /** A glide takes 3 ticks and not 10, and a driven boat glides too. */
  shortGlide: { since: '1.21.3' },
  glideFollowsMotion: { since: '1.21.5' },
  teleportMovesDrivenBoat: { since: '1.21.3' },
  seatByAttachment: { since: '1.20.2' },

  // Blocks
  /** The block that acts from below is the nearest that holds the body up, and not the one under its centre. */
  supportingBlock: { since: '1.20' },
  /** Blocks act after the move: also those that a long step went through, and slime twice on a boat. */
  effectsAlongPath: { since: '1.21.3' },
  /** That path is followed along one axis after another, and from its start. */
  pathByAxis: { since: '1.21.5' },
  /** A bubble column ends under anything that is neither solid nor liquid, and not only under air. */
  bubblesEndUnderPlants: { since: '1.21.5' },
  pistonsIgnoreCobwebs: { since: '1.21.9' },
  /** Depths are in double precision and count from the feet, and a faint current is none. */
  preciseDepths: { since: '26.1' },
  /** Pistons of earlier versions are not modelled. */
  modelledPistons: { since: '1.13' },

  // On foot
  /** Before that, walking is prismarine-physics'. */
  modelledWalking: { since: '1.14' },
  /** Two keys give up to a whole step, and a slow drift ends on both axes at once. */
  squareInput: { since: '1.21.5' },
  sneakEndsSprint: { since: '1.21.4', until: '1.21.5' },
  glancingKeepsSprint: { since: '1.18' },

  // What the client sends
  /** `player_input` when a key changes, in place of `steer_vehicle` in every tick. */
  inputPacket: { since: '1.21.3' },
  /** Sneak has no `entity_action` of its own. */
  sneakInInputPacket: { since: '1.21.6' },
  tickEndPacket: { since: '1.21.3' },
  playerLoadedPacket: { since: '1.21.4' },
  reportsSmallSteps: { since: '1.18.2' },
  /** Where a block was clicked is in sixteenths. */
  cursorInBytes: { until: '1.11' },
  /** A right-click on an entity is one packet, a left-click has its own, and hands go by name. */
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
