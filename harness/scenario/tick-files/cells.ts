// Numbers as spreadsheets write them.
import { toNumber } from '../../input/scalars.js';

export type DecimalMark = '.' | ',';

const GROUPED = /^[1-9]\d{0,2}([.,]\d{3})+$/;

export function isNumeric(cell: string | undefined): boolean {
  return cell !== undefined && (numberIn(cell, '.') ?? numberIn(cell, ',')) !== undefined;
}

/** The other mark, a space or an apostrophe may part the thousands. */
export function numberIn(cell: string, mark: DecimalMark): number | undefined {
  const [whole = '', ...fractions] = bare(cell).split(mark);
  const digits = GROUPED.test(whole) ? whole.replace(/\D/g, '') : whole;
  return /[.,]/.test(digits) ? undefined : toNumber([digits, ...fractions].join('.'));
}

/** Gives nothing if every mark in the column could as well part thousands. A point does that only where `commaIsLikely`. */
export function decimalMarkOf(cells: string[], commaIsLikely: boolean): DecimalMark | undefined {
  const onlyWith = (mark: DecimalMark, other: DecimalMark): boolean =>
    cells.some((cell) => numberIn(cell, mark) !== undefined && numberIn(cell, other) === undefined);
  if (onlyWith('.', ',') || !cells.some((cell) => (commaIsLikely ? /[.,]/ : /,/).test(cell))) return '.';
  return onlyWith(',', '.') ? ',' : undefined;
}

function bare(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/ ?ms$/i, '')
    .replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, '');
}
