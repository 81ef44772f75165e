// People upload a run's folder, and open it on other machines. So it names files from the project's folder.
import { homedir } from 'node:os';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import type { Entry, Recording, Scenario, Step } from '../model/index.js';

/** With forward slashes. A path that is relative already stays as it is. */
export function portablePath(path: string, project: string): string {
  return isAbsolute(path) ? relative(project, path).replaceAll(sep, '/') || '.' : path;
}

export function portableRecording({ header, entries }: Recording, project: string): Recording {
  const scenario = withPaths(header.scenario, (path) => portablePath(path, project));
  return { header: { ...header, scenario }, entries: entries.map((entry) => portableEntry(entry, project)) };
}

/** A copy in which every file that the scenario names has gone through `change`. */
export function withPaths(scenario: Scenario, change: (path: string) => string): Scenario {
  const { file, course, serverFiles, prepare, ride, riders } = scenario;
  const steps = (all: Step[]): Step[] =>
    all.map((step) =>
      step.kind === 'code' && step.source
        ? { ...step, source: { ...step.source, file: change(step.source.file) } }
        : step,
    );
  return {
    ...scenario,
    ...(file && { file: change(file) }),
    course: {
      ...course,
      ...(course.world && { world: change(course.world) }),
      ...(course.schematic && { schematic: { ...course.schematic, file: change(course.schematic.file) } }),
    },
    serverFiles: Object.fromEntries(Object.entries(serverFiles).map(([target, source]) => [target, change(source)])),
    ...(prepare && { prepare: { ...prepare, ride: steps(prepare.ride) } }),
    ride: steps(ride),
    ...(riders && { riders: riders.map((rider) => ({ ...rider, ride: steps(rider.ride) })) }),
  };
}

function portableEntry(entry: Entry, project: string): Entry {
  if (entry.type === 'other') return { ...entry, entry: portableEntry(entry.entry, project) };
  if (entry.type !== 'fault' && entry.type !== 'severe') return entry;
  const shorten = (text: string, folder: string, short: string): string =>
    dirname(folder) === folder ? text : text.replace(startOfPathIn(folder), short);
  return { ...entry, message: shorten(shorten(entry.message, project, ''), homedir(), `~${sep}`) };
}

function startOfPathIn(folder: string): RegExp {
  return new RegExp(`(?<![\\w.])${(folder + sep).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}`, 'g');
}
