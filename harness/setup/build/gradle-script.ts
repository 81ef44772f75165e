// Splits a Gradle script, in Groovy or Kotlin, into statements without their comments.

export interface Statement {
  /** The heads of the blocks that it is in, outermost first. */
  scope: string[];
  text: string;
}

/** A string in double quotes may hold others, inside `${...}`. */
export const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|\$\{[^}\n]*\}|\$(?!\{)|[^"\\$\n])*"|'(?:\\.|[^'\\\n])*'/;
const TOKEN = new RegExp(String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|${STRING.source}|[\w.]+|[\s\S]`, 'g');

export function statementsOf(script: string): Statement[] {
  const statements: Statement[] = [];
  const blocks: { head: string; brackets: number }[] = [];
  let text = '';
  let brackets = 0;
  const end = (): string => {
    const whole = text.trim();
    if (whole) statements.push({ scope: blocks.map(({ head }) => head), text: whole });
    text = '';
    return whole;
  };
  for (const [token] of script.matchAll(TOKEN)) {
    if (token.startsWith('//') || token.startsWith('/*')) continue;
    if (token === '{') {
      blocks.push({ head: end(), brackets });
      brackets = 0;
    } else if (token === '}') {
      end();
      brackets = blocks.pop()?.brackets ?? 0;
    } else if (token === ';' || (token === '\n' && brackets <= 0 && !/[=+,]$/.test(text.trimEnd()))) {
      end();
    } else {
      brackets += Number('(['.includes(token)) - Number(')]'.includes(token));
      text += token === '\n' ? ' ' : token;
    }
  }
  end();
  return statements;
}

/**
 * The expression that a property was last given, by `=`, by `.set(...)` or by a call. `names` is a regular expression.
 * `owner` must match what it is a property of: the heads of its blocks, and what stands before its name.
 */
export function settingOf(statements: Statement[], names: string, owner = /^/): string | undefined {
  const setting = new RegExp(
    String.raw`^((?:[^"'=]|\("\w+"\))*?)\b(?:${names})(?:\.set\s*\(|\s*=(?!=)|\s*\(|\s+(?=["'\w]))(.*)`,
    's',
  );
  for (const { scope, text } of statements.toReversed()) {
    const [, before = '', expression] = setting.exec(text) ?? [];
    const isVariable = /\b(val|var|def)\s/.test(before);
    if (expression && !isVariable && owner.test([...scope, before].join(' '))) return expression;
  }
  return undefined;
}
