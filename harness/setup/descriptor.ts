// What a plugin says of itself in its plugin.yml or paper-plugin.yml.
import { parseDocument } from 'yaml';

export interface Descriptor {
  name?: string;
  /** Other names by which it meets a dependency. */
  provides: string[];
  /** The plugins without which it does not load. */
  depends: string[];
  /** The oldest version of the game that it loads on. */
  apiVersion?: string;
  main?: string;
  /** Each command's name, and then its aliases. */
  commands: string[][];
}

/** A build's placeholders and what the server's lenient parser lets pass are no mistakes: the rest is still read. */
export function readDescriptor(text: string): Descriptor {
  const fields = mappingOf(valueIn(text));
  const { dependencies } = fields;
  // Paper 1.19 listed them, with `required` off by default. Later versions name them, with it on.
  const required = Array.isArray(dependencies)
    ? dependencies.map(mappingOf).flatMap((each) => (/^true$/i.test(`${each.required}`) ? [each.name] : []))
    : ['bootstrap', 'server']
        .flatMap((phase) => Object.entries(mappingOf(mappingOf(dependencies)[phase])))
        .flatMap(([name, how]) => (/^false$/i.test(`${mappingOf(how).required}`) ? [] : [name]));
  return {
    name: pluginNames(fields.name)[0],
    provides: pluginNames(fields.provides),
    depends: [...new Set([...pluginNames(fields.depend), ...pluginNames(required)])],
    apiVersion: /^\d+\.\d+(\.\d+)?/.exec(`${fields['api-version']}`)?.[0],
    main: typeof fields.main === 'string' ? fields.main : undefined,
    commands: Object.entries(mappingOf(fields.commands)).map(([name, how]) =>
      [name, mappingOf(how).aliases].flat().filter((each) => typeof each === 'string'),
    ),
  };
}

function valueIn(text: string): unknown {
  const yaml = text.replace(/^\uFEFF/, '').replace(/\$\{[^}\n]*\}|@[\w.]+@/g, '~?');
  try {
    // Every scalar stays text, since YAML would read the version 1.20 as 1.2.
    return parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' }).toJS();
  } catch {
    return undefined;
  }
}

function mappingOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

/** The server takes a space in a name for an underscore. */
function pluginNames(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((name) => (typeof name === 'string' && /^[\w .-]+$/.test(name) ? name.replaceAll(' ', '_') : []));
}
