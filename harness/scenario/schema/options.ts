// The options that a flag, the project file and a program can all give.
import { z } from 'zod';
import { list } from '../../input/collections.js';
import { resolveTyped } from '../../input/paths.js';
import { reader, refine } from '../../input/reader.js';
import { choice, flag, line, toNumber, whole } from '../../input/scalars.js';
import { readServer, serverText } from '../../input/server-word.js';
import { show } from '../../input/words.js';
import { CLOCKS, MAX_RIDES } from '../../model/index.js';
import { isJarPath } from '../plugin-names.js';
import { latency, tps } from './lag.js';

const MAX_WORKERS = 256;

/** `folder` is the project file's, which its paths are relative to. Without it, they stay as they were typed. */
export function optionKeys(folder?: string) {
  const place = (typed: string): string => (folder === undefined ? typed : resolveTyped(folder, typed));
  const listOf = folder === undefined ? commaList : writtenList;
  const path = refine(line, place);
  const java = refine(line, (typed) => (/[\\/]/.test(typed) ? place(typed) : typed));
  const plugin = refine(line, (typed) => (isJarPath(typed) ? place(typed) : typed));
  const server = refine(line, (typed) => (isJarPath(typed) ? place(typed) : serverText(readServer(typed))));

  return {
    server: server
      .optional()
      .describe('embedded, docker, paper, paper@VERSION, docker@VERSION, or the path of a Spigot or Paper jar.'),
    acceptEula: flag.optional().describe('Whether you accept the Minecraft EULA: https://aka.ms/MinecraftEULA'),
    java: java.optional().describe('The Java that runs the server.'),
    clock: choice('clock', CLOCKS).optional().describe('The clock that a real server runs on. Default: simulated.'),
    keep: flag
      .optional()
      .describe('Whether warm servers stay for the next command. Default: at a terminal, and not in CI.'),
    plugin: listOf(plugin).optional().describe('The plugins to ride with. Default: none, and all of plugins.'),
    tps: listOf(tps).optional().describe("With latency, replaces each scenario's own lag."),
    latency: listOf(folder === undefined ? orMilliseconds(latency) : latency)
      .optional()
      .describe("With tps, replaces each scenario's own lag."),
    seed: whole(0, Number.MAX_SAFE_INTEGER).optional().describe('Decides all that is left to chance. Default: 1.'),
    repeatEach: whole(1, MAX_RIDES).optional().describe('How many times each ride is ridden.'),
    workers: whole(1, MAX_WORKERS).optional().describe('How many workers ride at once.'),
    output: path.optional().describe('The folder for results. Default: reports/<time>.'),
    baseline: path.optional().describe("An earlier run's folder, to compare with."),
    against: plugin.optional().describe('The plugin that the others are compared with.'),
  };
}

/** Outside a file, a bare number is in milliseconds, as a ping is. */
export function orMilliseconds(duration: z.ZodType<number, string>): z.ZodType<number, string> {
  return reader(z.string(), (value, { read }) => read(duration, toNumber(value) ? `${value}ms` : value) ?? 0);
}

/** A list, one item, or a text with commas between the items. */
export function commaList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const items = list(item, { min: 1 });
  const split = (text: string): string[] => text.split(',').filter((each) => each.trim());
  return reader(
    z.union([z.array(item), item]),
    (value, { read }) => read(items, typeof value === 'string' ? split(value) : value) ?? [],
  );
}

/** In a file, a comma may be a decimal's. */
function writtenList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const items = commaList(item);
  return reader(items, (value, { read, refuse }) => {
    if (typeof value === 'string' && /^\d+,\d$/.test(value)) {
      return refuse(
        `${show(value)} could be one number or two. Write ${value.replace(',', '.')} or [${value.replace(',', ', ')}].`,
      );
    }
    const all = read(items, value) ?? [];
    all.forEach((each, index) => {
      if (all.indexOf(each) < index) refuse('This repeats an earlier item. Remove it.', index);
    });
    return all;
  });
}
