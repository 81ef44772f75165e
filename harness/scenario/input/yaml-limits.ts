// Refuses a file that would take long to expand, before it is expanded.
import { CST, type Document, isAlias, isCollection, isNode, isPair, Lexer, type Node, Parser } from 'yaml';
import { MAX_ALIASES, MAX_NESTING, MAX_VALUES } from '../limits.js';
import { grouped } from './words.js';

/** Works on tokens, because building the document recurses as deep as the file goes. */
export function checkNesting(text: string): { line: number; message: string } | undefined {
  let line = 1;
  const parser = new Parser(() => line++);
  const depth = (): number => parser.stack.filter(CST.isCollection).length;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING && depth() > MAX_NESTING) {
      return {
        line,
        message: `Values are nested more than ${MAX_NESTING} deep. Look for a bracket that is not closed.`,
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
