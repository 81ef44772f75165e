// The path for wakeline.yaml: one that outlives a change of version, and finds no other jar of the build.
import { posix } from 'node:path';
import { withoutByProducts } from '../../scenario/by-products.js';
import type { Module } from './module.js';

export interface JarPattern {
  pattern: string;
  /** Another jar that a `*` for the version would match too. The pattern then holds the version. */
  rival?: string;
}

export function jarPatternOf({ jar, otherJars, version }: Pick<Module, 'jar' | 'otherJars' | 'version'>): JarPattern {
  const loose = tidy(posix.join(posix.dirname(jar), withoutVersion(posix.basename(jar), version)));
  const matches = new RegExp(`^${loose.split('*').map(escaped).join('[^/]*')}$`);
  const found = withoutByProducts([jar, ...otherJars.filter((other) => other !== jar && matches.test(other))]);
  const rival = found.find((other) => other !== jar);
  return rival ? { pattern: tidy(jar), rival: posix.basename(rival) } : { pattern: loose };
}

function withoutVersion(name: string, version: string | undefined): string {
  const last = version ? new RegExp(String.raw`^(.*)(?<![\d.])${escaped(version)}(?!\d)`) : undefined;
  // A name may be made of another number than the project's version, such as that of a tag.
  return last?.test(name) ? name.replace(last, '$1*') : name.replace(/\d+(\.\d+)+/g, '*');
}

function tidy(pattern: string): string {
  return pattern.replace(/\*(?:[-_.+]?\*)+/g, '*');
}

function escaped(text: string): string {
  return text.replace(/[^\w]/g, '\\$&');
}
