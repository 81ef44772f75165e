// Which commands a plugin's jar has, as far as that can be told without running it.
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { parseDocument } from 'yaml';

/** Whether its plugin.yml has the command, or an alias of that name. */
export function declaresCommand(jar: string, name: string): boolean {
  const [description = ''] = entriesOf(jar, /^plugin\.yml$/).map(String);
  const { commands } = parseDocument(description, { uniqueKeys: false }).toJS() ?? {};
  return Object.entries<{ aliases?: unknown } | null>(commands ?? {})
    .flatMap(([command, details]) => [command, details?.aliases ?? []].flat())
    .some((each) => String(each).toLowerCase() === name);
}

/** Whether the name is a whole word of its classes, as that of a command which it registers in code is. */
export function mentionsCommand(jar: string, name: string): boolean {
  const word = new RegExp(`(?<![a-z/.])${name.replace(/\W/g, '\\$&')}(?![a-z0-9/])`);
  return entriesOf(jar, /\.(class|yml)$/).some((bytes) => word.test(bytes.toString('latin1')));
}

/** A jar that can't be read is told of by its own rides. */
function entriesOf(jar: string, names: RegExp): Buffer[] {
  try {
    const entries = unzipSync(readFileSync(jar), { filter: ({ name }) => names.test(name) });
    return Object.values(entries).map((bytes) => Buffer.from(bytes));
  } catch {
    return [];
  }
}
