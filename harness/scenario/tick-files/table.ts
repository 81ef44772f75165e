// The column of tick times in a table, with or without a header. A plain list is a table of one column.
import { parse } from 'csv-parse/sync';
import { grouped, listOr, show } from '../../input/words.js';
import { MAX_PAUSE_MS, MAX_TICK_ROWS } from '../../model/index.js';
import { UsageError } from '../../support/errors.js';
import { decimalMarkOf, isNumeric, numberIn } from './cells.js';
import type { Complain } from './reading.js';

/** A comma is tried late, since it is a decimal mark too. */
const SEPARATORS = ['\t', ';', '|', ',', ' '];
/** The separator and the column are chosen by this many lines. */
const SAMPLE_LINES = 300;
/** Names of a column of tick times, the surest first. */
const NAMES = [/^mspt$/, /mspt/, /tick.*(time|ms|dur|len|milli)|(ms|milli|dur|time).*tick/, /dur|len/, /\bms\b|milli/];
const OTHER_UNIT = /\b(s|secs?|seconds?|ns|nanos?|nanoseconds?|[uμ]s|micros?|microseconds?)\b/;
const OTHER_QUANTITY = /\b(tps|ping|players|entities|chunks)\b/;
/** Alone on its line it would pass for a comment, and its tick would vanish. */
const SPREADSHEET_ERROR = /^#(N\/A|DIV\/0!|[A-Z]+[!?])\s*$/;
const SINGLY_QUOTED = /^'(.*)'$/;
/** A row with nothing in it, or a line drawn under the header. */
const RULE = /^([-=:+| ]{3,})?$/;
/** What stands where a number was meant: `~4200`, `42OO` or `4.2 s`, but no date; or a word for a missing value. */
const NEARLY_A_NUMBER =
  /^(?!.*\d[-/:.]\d+[-/:.]\d)\W*\d[\d\W]*\w{0,7}\W*$|^(n\/?a|nan|null|none|error|timeout|inf(inity)?|[-?∞])$/i;
const SUMMARY = /^((grand |sub)?totals?|sum|average|avg|mean|median|min(imum)?|max(imum)?|count)\W*$/i;

interface Row {
  line: number;
  cells: string[];
}

interface Layout {
  separator: string;
  /** The line of the first figures. */
  from: number;
  width: number;
  /** Empty if there is no header. */
  names: string[];
  /** The columns that may hold the tick times. */
  columns: number[];
  /** The header says that they do. */
  named: boolean;
}

/** Gives nothing if the text has no column of numbers. */
export function readTable(text: string, complain: Complain): { lengthsMs: number[]; column?: string } | undefined {
  let lines = text.split('\n');
  if (lines.length > MAX_TICK_ROWS) {
    throw new UsageError(`The file has ${grouped(lines.length)} lines, and the limit is ${grouped(MAX_TICK_ROWS)}.`);
  }
  // A `#` starts a comment, but among several values it may be the name of a column, or a spreadsheet's error.
  lines = lines.map((line) => line.replace(SPREADSHEET_ERROR, '$1'));
  const plain = lines.map((line) => line.replace(/#.*|^```.*/, '').trim());
  const isList = plain.every((line) => line === '' || isNumeric(line));
  lines = isList ? plain : lines.map((line) => line.replace(/(^|\s)#( .*|[^\t;|,]*)$|^```.*/, '').trimEnd());
  const layout = chooseLayout(lines.slice(0, lines.findIndex(Boolean) + SAMPLE_LINES));
  if (!layout) return undefined;
  const { separator, from, width, names } = layout;
  const column = onlyColumn(layout);
  const rows = rowsOf(lines, separator).filter(
    ({ line, cells }) => line >= from && cells[column] !== names[column] && !cells.some((cell) => SUMMARY.test(cell)),
  );
  const mark = decimalMarkOf(
    rows.map(({ cells }) => cells[column] ?? ''),
    separator === ';',
  );
  const lengthsMs = rows.flatMap(({ line, cells }) => {
    const cell = cells[column] ?? '';
    const ms = numberIn(cell, mark ?? '.');
    if (cells.length > width) {
      complain(line, `This row has ${cells.length} values, and the table ${width}. Quote numbers that have a comma.`);
    } else if (!mark && /[.,]/.test(cell)) {
      complain(
        line,
        `${show(cell)} may have decimals or thousands. Write the times with no mark between thousands, and one or two decimals.`,
      );
    } else if (ms === undefined || ms < 0 || ms > MAX_PAUSE_MS) complain(line, expectedLength(cell));
    else return [ms];
    return [];
  });
  return { lengthsMs, column: layout.named ? names[column] : undefined };
}

export function expectedLength(typed: string): string {
  const expected = `one tick length a line, from 0 to ${grouped(MAX_PAUSE_MS)} ms, such as 50 or 62.5`;
  return `Expected ${expected}, but got ${show(typed || null)}.`;
}

function chooseLayout(lines: string[]): Layout | undefined {
  const layouts = SEPARATORS.flatMap((separator) => layoutOf(rowsOf(lines, separator), separator) ?? []);
  const single = layouts.find(({ width }) => width === 1);
  // Where whole lines are numbers, `85,37` is two values only under two names, or after a count of the rows.
  const table = layouts.find(
    ({ separator, width, names, columns, from }) =>
      width > 1 &&
      (!single || from < single.from || (separator === ',' && (names.length === width || columns.length < width))),
  );
  return table ?? single;
}

function rowsOf(lines: string[], separator: string): Row[] {
  const text = lines.map((line) => (separator === ' ' ? line.trim().replace(/\s+/g, ' ') : line)).join('\n');
  const rows: Row[] = [];
  parse(text, {
    delimiter: separator,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: separator !== ' ' && separator !== '\t',
    // A stray quote then spoils this separator, and another may still read the file.
    skip_records_with_error: true,
    on_skip: (error) => void rows.push({ line: Number(error?.lines), cells: ['"'] }),
    on_record: (record: string[], { lines: line }) => {
      const cells = record.map((cell) => cell.trim().replace(SINGLY_QUOTED, '$1'));
      while (cells.at(-1) === '') cells.pop();
      const isBlank = RULE.test(cells.join('')) || (cells.length > 1 && cells.every((cell) => /^-?$/.test(cell)));
      if (!isBlank) rows.push({ line, cells });
      return null;
    },
  });
  return rows;
}

/** The figures are the rows that are shaped like most of those with a number. What stands above them is titles. */
function layoutOf(rows: Row[], separator: string): Layout | undefined {
  const shapeOf = ({ cells }: Row): string => cells.map((cell) => Number(isNumeric(cell))).join('');
  const shapes = rows.map(shapeOf).filter((shape) => shape.includes('1'));
  const often = (shape: string): number => shapes.filter((each) => each === shape).length;
  const usual = shapes.reduce((most, each) => (often(each) >= often(most) ? each : most), '');
  if (usual === '') return undefined;
  const figures = rows.filter((row) => shapeOf(row) === usual);
  const above = rows.slice(0, rows.indexOf(figures[0] as Row));
  const mistyped = above.filter((row) => isMistyped(row, figures));
  const headers = headersAmong(
    above.filter((row) => !mistyped.includes(row)),
    usual.length,
  );
  if (separator === ' ' && headers.length === 0 && usual.includes('0')) return undefined;

  const numeric = [...usual].flatMap((digit, column) => (digit === '1' ? [column] : []));
  const titleOf = (column: number): string => headers.map(({ cells }) => cells[column]).join(' ');
  const measured = numeric.filter(
    (column) => (numeric.length === 1 && headers.length === 0) || !isCounter(figures, column, numeric.length > 1),
  );
  const matches = (name: RegExp, among: number[]): number[] =>
    among.filter((column) => name.test(words(titleOf(column))) && !OTHER_QUANTITY.test(words(titleOf(column))));
  const named = NAMES.map((name, rank) => matches(name, rank < 2 ? numeric : measured)).find(
    ({ length }) => length > 0,
  );
  const header = headers.at(-1);
  return {
    separator,
    from: header ? header.line + 1 : (mistyped[0] ?? (figures[0] as Row)).line,
    width: Math.max(header?.cells.length ?? 0, header && usual.length > header.cells.length ? 0 : usual.length),
    names: header?.cells.map((_, column) => titleOf(column).trim()) ?? [],
    columns: named ?? measured,
    named: named !== undefined,
  };
}

/** The row of names, and one of units or of groups beside it. */
function headersAmong(above: Row[], width: number): Row[] {
  const rows = above.filter(({ cells }) => cells.length >= width && !cells.some(isNumeric));
  const lastWith = (names: RegExp[]): number =>
    rows.findLastIndex(({ cells }) => cells.some((cell) => names.some((name) => name.test(words(cell)))));
  // Whatever stands under the names and their units is a row of the table.
  const last = lastWith(width > 1 ? [...NAMES, OTHER_UNIT] : NAMES);
  return (last < 0 ? rows : rows.slice(0, last + 1)).slice(width > 1 ? -2 : -1);
}

/** A row of figures with a bad value, which would otherwise pass for a title or a header. */
function isMistyped({ cells }: Row, [first]: Row[]): boolean {
  const usual = first?.cells ?? [];
  const formOf = (cell = ''): string => cell.replace(/\d+/g, '0');
  const fits = cells.map((cell, column) =>
    isNumeric(usual[column]) ? NEARLY_A_NUMBER.test(cell) : cell !== '' && formOf(cell) === formOf(usual[column]),
  );
  const isName = (cell: string, column: number): boolean =>
    !fits[column] && NAMES.some((name) => name.test(words(cell)));
  return cells.length <= usual.length && fits.includes(true) && !cells.some(isName);
}

/** It counts the rows or, beside other columns, only ever rises, as the time of day does. */
function isCounter(rows: Row[], column: number, besideOthers: boolean): boolean {
  const values = rows.map(({ cells }) => numberIn(cells[column] ?? '', '.') ?? numberIn(cells[column] ?? '', ',') ?? 0);
  const steps = values.slice(1).map((value, index) => value - (values[index] as number));
  return steps.length > 1 && steps.every((step) => (besideOthers && steps.length >= 8 ? step > 0 : step === 1));
}

function onlyColumn({ columns, names }: Layout): number {
  const [column] = columns;
  const name = names[column ?? 0] ?? '';
  if (column === undefined || columns.length > 1) {
    const choices = listOr(columns.map((each) => (names[each] ? show(names[each]) : `column ${each + 1}`)));
    throw new UsageError(`It is not clear which column has the tick times${choices && `: ${choices}`}. Name it mspt.`);
  }
  if (OTHER_QUANTITY.test(words(name)) && !/\bms(pt)?\b/.test(words(name))) {
    throw new UsageError(`The column ${show(name)} has no tick times. Give one named mspt, in milliseconds.`);
  }
  const unit = OTHER_UNIT.exec(words(name))?.[0];
  if (unit && !/\bms(pt)?\b|milli/.test(words(name))) {
    const meant = unit.startsWith('s') ? 'seconds' : unit;
    throw new UsageError(`The column ${show(name)} is in ${meant}. Write the tick times in milliseconds.`);
  }
  return column;
}

function words(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .toLowerCase()
    .trim();
}
