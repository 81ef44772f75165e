// Wakeline's settings for a server's files. The user's own go over `tuned`, and `fixed` goes over those.
import { inRange } from '../../support/versions.js';

export type Tree = { [key: string]: unknown };

interface FileSettings {
  file: string;
  /** A semver range. Default: every version. */
  versions?: string;
  tuned?: Tree;
  fixed?: Tree;
}

export const WORLD_FOLDER = 'world';
/** In ticks. Paper takes 0 to mean every tick. */
const NEVER = 2_000_000_000;
const NO_WATCHDOG = { 'early-warning-every': 0, 'early-warning-delay': 0 };

const SETTINGS: FileSettings[] = [
  {
    file: 'server.properties',
    tuned: {
      'network-compression-threshold': -1,
      'level-type': 'FLAT',
      'level-seed': 1,
      'generate-structures': false,
      'allow-nether': false,
      'broadcast-console-to-ops': false,
      'spawn-protection': 0,
      // On peaceful, a monster that a plugin spawns would vanish.
      difficulty: 1,
    },
    fixed: {
      'online-mode': false,
      'enable-rcon': false,
      'enable-query': false,
      'snooper-enabled': false,
      'white-list': false,
      'max-players': 1000,
      'level-name': WORLD_FOLDER,
      // Old versions' Netty can't use it above Java 8.
      'use-native-transport': false,
    },
  },
  // A rider whose chunks come late hangs in the air. From 1.9 on, that kick is one of the checks on a boat.
  { file: 'server.properties', versions: '<1.9', tuned: { 'allow-flight': true } },
  { file: 'server.properties', versions: '<1.12', tuned: { 'announce-player-achievements': false } },
  {
    file: 'server.properties',
    versions: '>=1.16',
    tuned: {
      'generator-settings': '{"layers":[],"biome":"minecraft:ocean","structures":{"structures":{}}}',
      'sync-chunk-writes': false,
      // A lane's chunks tick their entities anyway.
      'simulation-distance': 3,
    },
    fixed: {
      'enforce-secure-profile': false,
      'pause-when-empty-seconds': -1,
      'max-tick-time': -1,
      'enable-jmx-monitoring': false,
      'management-server-enabled': false,
      'text-filtering-config': '',
    },
  },
  {
    file: 'bukkit.yml',
    tuned: {
      settings: { 'allow-end': false, 'warn-on-overload': false },
      'chunk-gc': { 'period-in-ticks': 0 },
      'ticks-per': { autosave: 0 },
    },
    fixed: { settings: { 'connection-throttle': -1, 'world-container': '.' } },
  },
  { file: 'bukkit.yml', versions: '>=1.9', tuned: { 'ticks-per': { autosave: NEVER } } },
  {
    file: 'spigot.yml',
    tuned: {
      // A rider sends commands faster than a person may.
      commands: { 'spam-exclusions': ['/'] },
      settings: { 'netty-threads': 1, 'save-user-cache-on-stop-only': true },
      'world-settings': {
        default: {
          verbose: false,
          'anti-xray': { enabled: false },
          'chunks-per-tick': 0,
          'clear-tick-list': true,
          // At the default of 50 ms, a busy machine makes boats miss ticks.
          'max-tick-time': { entity: 1000, tile: 1000 },
        },
      },
    },
    // The watchdog can't tell a freeze from a hang. The harness can, and stands in for it.
    fixed: {
      settings: { 'timeout-time': 1_000_000, 'restart-on-crash': false, 'restart-script': '', bungeecord: false },
    },
  },
  { file: 'spigot.yml', versions: '>=1.12', tuned: { advancements: { 'disable-saving': true } } },
  {
    file: 'paper.yml',
    versions: '>=1.9 <1.19',
    tuned: { settings: { 'chunk-loading': { 'target-player-chunk-send-rate': -1 } } },
    fixed: {
      timings: { enabled: false },
      settings: { watchdog: NO_WATCHDOG, 'velocity-support': { enabled: false } },
    },
  },
  {
    file: 'config/paper-global.yml',
    versions: '>=1.19',
    tuned: { misc: { 'enable-nether': false } },
    fixed: {
      timings: { enabled: false },
      spark: { enabled: false },
      'update-checker': { enabled: false },
      watchdog: NO_WATCHDOG,
      proxies: { velocity: { enabled: false }, 'proxy-protocol': false },
    },
  },
  { file: 'plugins/PluginMetrics/config.yml', fixed: { 'opt-out': true, guid: 'wakeline' } },
  { file: 'plugins/bStats/config.yml', fixed: { enabled: false, serverUuid: 'wakeline' } },
];

/** A file may come more than once. The later entry wins. */
export function settingsFor(version: string): FileSettings[] {
  return SETTINGS.filter(({ versions = '*' }) => inRange(version, versions));
}
