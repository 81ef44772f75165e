// Works out the simple expressions of a Gradle script: strings, variables, properties and the version catalog.
import { parse } from 'smol-toml';
import { STRING, type Statement } from './gradle-script.js';

/** Each name's expression. */
export type Variables = Map<string, string>;

const MOST_DEPTH = 8;
const DECLARATION =
  /^(?:(?:(?:private|internal|const|final|static)\s+)*(?:val|var|def|String|int)\s+|(?:\w+\.)?ext\.)(\w+)(?:\s*:\s*\w+\??)?\s*=(.*)/s;
const LOOK_UP = /(?:[pP]roperty|properties|extra|ext)(?:\.get)?\s*[([]\s*["']([\w.-]+)["']/;

export function propertiesIn(text: string): Variables {
  const pairs = [...text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*?)[ \t]*$/gm)];
  return new Map(pairs.map(([, name = '', value]) => [name, `'${value}'`]));
}

export function variablesIn(statements: Statement[]): Variables {
  return new Map(
    statements.flatMap(({ scope, text }): [string, string][] => {
      const isTop = scope.every((head) => /^(all|sub)projects$/.test(head));
      const [, name, expression] =
        DECLARATION.exec(text) ??
        (/\bext$/.test(scope.at(-1) ?? '') ? /^(\w+)\s*=(.*)/s.exec(text) : null) ??
        (isTop ? /^(?:project\.)?(version)\s*(?:=|(?=["']))(.*)/s.exec(text) : null) ??
        [];
      // `version = property("version")` only passes on what gradle.properties says.
      return name && expression && LOOK_UP.exec(expression)?.[1] !== name ? [[name, expression]] : [];
    }),
  );
}

/** What can't be worked out becomes a `*`. */
export function evaluate(expression: string, variables: Variables, depth = 0): string {
  if (depth > MOST_DEPTH) return '*';
  const lookUp = (name: string): string | undefined => {
    const found = variables.get(name);
    return found === undefined ? undefined : evaluate(found, variables, depth + 1);
  };
  const terms = expression.match(new RegExp(`(?:${STRING.source}|[^+])+`, 'g')) ?? [];
  const values = terms.map((term) => {
    const literal = STRING.exec(term);
    const property = LOOK_UP.exec(term);
    if (property && property.index < (literal?.index ?? 0)) return lookUp(property[1] ?? '');
    if (literal) {
      const text = literal[0].replace(/^["']+|["']+$/g, '');
      return text.replace(/\$\{([^}]*)\}|\$((?:project\.|rootProject\.)?\w+)/g, (_, long, short) =>
        evaluate(long ?? short, variables, depth + 1),
      );
    }
    if (/^\s*null\b/.test(term)) return '';
    const constant = /\b(?:VERSION|JVM)_(\d\w*)/.exec(term)?.[1]?.replace('_', '.');
    const names = (term.match(/[a-z][\w.]*/gi) ?? []).map((name) =>
      name.replace(/\.(get|toString|toInt|toInteger)$/, ''),
    );
    const known = names.flatMap(
      (name) => lookUp(name) ?? lookUp(name.replace(/^((project|rootProject|ext)\.)+/, '')) ?? [],
    );
    return constant ?? known[0] ?? /(?<![\w.])\d[\d.]*/.exec(term)?.[0];
  });
  return values.map((value) => value ?? '*').join('');
}

/** Gives a function that puts the catalog's strings in the place of `libs.paper.api` and its like. */
export function catalogOf(toml: string): (statement: Statement) => Statement {
  type Table = Record<string, string | Record<string, string | Record<string, string>>>;
  let tables: Record<string, Table | undefined> = {};
  try {
    tables = parse(toml) as typeof tables;
  } catch {
    // Gradle will tell of the mistake better.
  }
  const versionOf = (value: Table[string] | undefined): string =>
    typeof value === 'object'
      ? versionOf(tables.versions?.[`${value.ref}`] ?? value.strictly ?? value.require)
      : (value ?? '');
  const sections: [string, Table | undefined, (value: Exclude<Table[string], string>) => string][] = [
    ['versions.', tables.versions, versionOf],
    ['plugins.', tables.plugins, ({ id }) => `${id}`],
    [
      '',
      tables.libraries,
      ({ module, group, name, version }) => `${module ?? `${group}:${name}`}:${versionOf(version)}`,
    ],
  ];
  const values = new Map(
    sections.flatMap(([prefix, table = {}, join]) =>
      Object.entries(table).map(([alias, value]) => [
        `libs.${prefix}${alias.replace(/[-_]/g, '.')}`,
        typeof value === 'string' ? value : join(value),
      ]),
    ),
  );
  return ({ scope, text }) => ({
    scope,
    text: text.replace(/\blibs\.[\w.]+/g, (name) => {
      const value = values.get(name.replace(/(\.asProvider)?(\.get)?$/, ''));
      return value === undefined ? name : `'${value}'`;
    }),
  });
}
