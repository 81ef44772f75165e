// Which version of the game to ride a plugin on, and which releases of Java that and its build need.
import { DEFAULT_VERSION, isTooNew } from '../eras/index.js';
import { bestRelease } from '../java/jdk.js';
import { newestPaper, paperVersions } from '../servers/paper-versions.js';
import { isVerified } from '../servers/verified.js';
import { javaForPaper } from '../servers/versions.js';
import { compareVersions, inRange } from '../support/versions.js';
import type { Module } from './build/module.js';

/** Today's build tools need it. */
const LEAST_TO_BUILD = 17;

export interface ProjectVersion {
  /** Of the game, to ride it on. */
  version: string;
  /** Where that comes from, in words. */
  versionSource: string;
  /** Whether the project names no version, or only the oldest that it loads on. */
  isVersionGuessed: boolean;
  /** The version that the project names, if that is newer than Mineflayer knows. */
  tooNew?: string;
}

/** Releases of Java. */
export interface ProjectJava {
  /** Runs the server, and loads the plugin's classes. */
  server: number;
  /** Runs the build tool. */
  build: number;
  /** All that must be installed, with the build's last. */
  all: number[];
}

type Named = Pick<Module, 'runOn' | 'api' | 'release'> & { apiVersion?: string };

export function versionOf({ runOn, api, apiVersion, release = 0 }: Named): ProjectVersion {
  // A server from before 1.13 ignores an api-version, so one jar may well have both.
  const isFloor = !api || inRange(api, '>=1.13');
  const mentions = [
    { named: runOn, source: 'the server that its build starts', isExact: true },
    { named: api, source: 'the API that it is built on', isExact: true },
    { named: isFloor ? apiVersion : undefined, source: 'its api-version', isExact: false },
  ].flatMap(({ named, ...rest }) => (named ? [{ named, ...rest }] : []));
  // The newest, since a plugin does not load below its api-version, and a template's older server is often left in.
  const [mention] = mentions.sort((a, b) => compareVersions(b.named, a.named));
  const nearest = mention ? paperFor(mention.named, mention.isExact) : DEFAULT_VERSION;
  const loads = (each: string): boolean =>
    compareVersions(each, nearest) >= 0 && (javaForPaper(each).most ?? release) >= release;
  const version = paperVersions().find(loads) ?? nearest;
  const source = mention ? `${mention.source} is ${mention.named}` : 'nothing in it names a version';
  return {
    version,
    versionSource:
      version === nearest ? source : `${source}, but Paper ${nearest} refuses the Java ${release} of its classes`,
    isVersionGuessed: !runOn && !api,
    ...(mention && isTooNew(mention.named) && { tooNew: mention.named }),
  };
}

function paperFor(named: string, isExact: boolean): string {
  if (inRange(named, '<1.9')) return DEFAULT_VERSION;
  const fromThereOn = paperVersions().filter((version) => compareVersions(version, named) >= 0);
  const line = fromThereOn.filter((version) => inRange(version, `~${named}`));
  // Where Paper has no build of that very release, the later ones of its line only mend it.
  if (isExact && line[0] === named) return named;
  const mended = isExact && inRange(named, '<26') ? line[0] : undefined;
  return mended ?? line.find(isVerified) ?? line.at(-1) ?? fromThereOn[0] ?? newestPaper();
}

/** `release` is that of the plugin's classes. All `modules` count for the build, since one command configures them all. */
export function javaOf(version: string, release = 0, modules: Module[] = []): ProjectJava {
  const server = bestRelease(javaForPaper(version, release));
  const toolchains = modules.flatMap(({ toolchain }) => toolchain ?? []);
  const needs = modules.flatMap(({ api, release = 0 }) => [release, api ? javaForPaper(api).least : 0]);
  const build = bestRelease({ least: Math.max(LEAST_TO_BUILD, ...toolchains, ...needs), by: 'the build' });
  return { server, build, all: [...new Set([...toolchains, server].filter((each) => each !== build)), build] };
}
