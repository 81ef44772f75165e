// Refuses a file that would take long to expand, before it is expanded.
import { CST, type Document, isAlias, isCollection, isNode, isPair, Lexer, type Node, Parser } from 'yaml';
import { MAX_ALIASES, MAX_KEYS, MAX_NESTING, MAX_VALUES } from '../model/index.js';
import { grouped } from './words.js';

const ENDS_A_VALUE: (CST.TokenType | null)[] = [
  'scalar',
  'single-quoted-scalar',
  'double-quoted-scalar',
  'flow-seq-end',
  'flow-map-end',
];

/** Works on tokens, because building a document recurses as deep as it goes, and compares every key with every other. */
export function checkShape(text: string): { line: number; message: string } | undefined {
  let line = 1;
  let values = 0;
  const parser = new Parser(() => line++);
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (ENDS_A_VALUE.includes(CST.tokenType(lexeme)) && ++values > MAX_VALUES) {
      return { line, message: `The file holds over ${grouped(MAX_VALUES)} values. Split it.` };
    }
    if (parser.stack.length > MAX_NESTING && parser.stack.filter(CST.isCollection).length > MAX_NESTING) {
      return {
        line,
        message: `Values are nested more than ${MAX_NESTING} deep. Look for a bracket that is not closed.`,
      };
    }
    if (keysIn(parser.stack.at(-1)) > MAX_KEYS) {
      return {
        line,
        message: `Over ${grouped(MAX_KEYS)} keys stand side by side. If they are a list, start each with "- ".`,
      };
    }
  }
  return undefined;
}

export function checkAliases(document: Document): { offset: number; message: string } | undefined {
  const anchors = new Map<string, number>();
  let aliases = 0;
  let fault: { offset: number; message: string } | undefined;

  const refuse = (node: Node, message: string): number => {
    fault ??= { offset: node.range?.[0] ?? 0, message };
    return 0;
  };
  const count = (node: unknown): number => {
    if (isPair(node)) return count(node.key) + count(node.value);
    if (fault || !isNode(node)) return 0;
    if (isAlias(node)) {
      if (++aliases > MAX_ALIASES) return refuse(node, `There are over ${grouped(MAX_ALIASES)} aliases. Use fewer.`);
      const unknown = `No anchor &${node.source} is complete before this alias. If it is text, put it in quotes.`;
      return anchors.get(node.source) ?? refuse(node, unknown);
    }
    if (node.anchor) anchors.delete(node.anchor);
    const values = isCollection(node)
      ? (node.items as unknown[]).reduce<number>((sum, item) => sum + count(item), 1)
      : 1;
    if (node.anchor) anchors.set(node.anchor, values);
    if (values <= MAX_VALUES) return values;
    return refuse(node, `With aliases expanded, this holds over ${grouped(MAX_VALUES)} values. Use fewer.`);
  };

  count(document.contents);
  return fault;
}

/** The parser opens an empty item at the end of each line, which is no key yet. */
function keysIn(token: CST.Token | undefined): number {
  const isMapping = token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{');
  return isMapping ? token.items.length - (token.items.at(-1)?.key ? 0 : 1) : 0;
}
