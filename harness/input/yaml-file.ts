// Reads YAML, and so JSON, and remembers on which line each value stood.
import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
} from 'yaml';
import { messageOf } from '../support/errors.js';
import type { KeyPath, Mistake, Problem } from './mistakes.js';
import { readTextFile } from './text-file.js';
import { fold } from './words.js';
import { checkAliases, checkShape } from './yaml-limits.js';

export interface YamlFile {
  /** Every scalar is a string or null, so `name: 1.10` keeps its zero. Absent if the file could not be parsed. */
  value?: unknown;
  mistakes: Mistake[];
  locate(problem: Problem): Mistake;
}

const FIXES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Keep one of them, or start a new list item with "- ".',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put quotes around text that holds ": ".',
  MULTILINE_IMPLICIT_KEY: 'Check for a missing ": " after a key.',
};
const USUAL_FIX = 'Check the indentation, brackets and quotes here and just above.';

export function readYamlFile(file: string): YamlFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const refuse = (...faults: { line?: number; message: string }[]): YamlFile => ({
    mistakes: faults.map((fault) => ({ file, path: [], ...fault })),
    locate: (problem) => ({ ...problem, file }),
  });

  try {
    const text = plainSpaces(readTextFile(file));
    const tooBig = checkShape(text);
    if (tooBig) return refuse(tooBig);

    const options = { lineCounter, schema: 'failsafe', merge: true, prettyErrors: false, logLevel: 'silent' } as const;
    const documents = parseAllDocuments(text, { ...options, customTags: ['null'], stringKeys: true });
    const errors = documents.flatMap((each) => each.errors);
    if (errors.length > 0) {
      const stray = strayLine(text);
      if (stray) return refuse(stray);
      // A line's later errors are echoes of its first.
      const faults = errors.map(({ pos, message, code }) => ({
        line: lineAt(pos[0]),
        message: `This is not valid YAML: ${message.replace(/\.$/, '')}. ${FIXES[code] ?? USUAL_FIX}`,
      }));
      return refuse(...faults.filter(({ line }, index) => line !== faults[index - 1]?.line).slice(0, 10));
    }

    const [document, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.value));
    if (second) {
      return refuse({
        line: lineAt(second.range[0]),
        message: 'A second document starts here. Give it a file of its own.',
      });
    }
    const badAlias = document && checkAliases(document);
    if (badAlias) return refuse({ line: lineAt(badAlias.offset), message: badAlias.message });

    return {
      value: document?.toJS({ maxAliasCount: -1 }) ?? null,
      mistakes: [],
      locate: (problem) => ({ ...problem, file, line: document ? lineAt(offsetOf(document, problem.path)) : 1 }),
    };
  } catch (error) {
    return refuse({ message: messageOf(error) });
  }
}

/** Text pasted from a web page is indented with no-break spaces, which YAML takes for letters. */
function plainSpaces(text: string): string {
  return text.replace(/[\u00A0\u2007\u202F]/g, ' ');
}

/** Lines that upset the parser far from where they stand. */
function strayLine(text: string): { line: number; message: string } | undefined {
  const lines = text.split('\n');
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0) return { line: fence + 1, message: 'This is a Markdown fence. Remove the lines with ```.' };
  const comment = lines.findIndex((line) => /^\s*\/[/*]\s/.test(line));
  return comment < 0 ? undefined : { line: comment + 1, message: 'This is not valid YAML. Start a comment with #.' };
}

/** Where the path's last key stands, or the nearest thing above it that the file has. */
function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    let marker: unknown;
    if (isSeq(node) && typeof key === 'number') {
      node = marker = node.items[key];
    } else if (isMap(node) && typeof key === 'string') {
      const pair =
        node.items.find((item) => String(item.key) === key) ??
        node.items.find((item) => fold(String(item.key)) === fold(key));
      marker = pair?.key;
      node = pair?.value;
    }
    if (isNode(marker) && marker.range) offset = marker.range[0];
  }
  return offset;
}
