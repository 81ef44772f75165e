// The lines of a server's log, and the times and numbers in them.
import { stripVTControlCharacters } from 'node:util';

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** A date, or what Docker or the system's journal adds, may stand before it. */
const STAMP = /(?<!\d)(\d\d?):(\d\d):(\d\d)(?:[.,](\d{3}))?/;
const CHAT = /\]:? (\[Not Secure\] )?<[^>]{1,40}> /;

export interface Line {
  number: number;
  text: string;
}

export interface Match {
  line: Line;
  groups: string[];
  /** What the next line that is not empty says, without the log's prefix. */
  next: string;
}

/** Without colours, chat, comments and empty lines. */
export function linesOf(text: string): Line[] {
  return stripVTControlCharacters(text)
    .normalize('NFKC')
    .replace(/Â?§[\da-fk-orx]/gi, '')
    .split('\n')
    .map((each, index) => ({ number: index + 1, text: each }))
    .filter((line) => line.text.trim() !== '' && !CHAT.test(line.text) && !line.text.startsWith('#'));
}

export function matching(lines: Line[], pattern: RegExp): Match[] {
  return lines.flatMap((line, index) => {
    const groups = pattern.exec(line.text)?.slice(1);
    return groups ? { line, groups, next: lines[index + 1]?.text.replace(/^.*\]:?/, '') ?? '' } : [];
  });
}

export function msBetween(earlier: Line, later: Line): number | undefined {
  const [from, to] = [timeOfDay(earlier), timeOfDay(later)];
  return from === undefined || to === undefined ? undefined : (to - from + DAY_MS) % DAY_MS;
}

/** The last mark is the decimal one. Those before it part thousands. */
export function decimal(text = ''): number {
  return Number(text.replace(/[.,](?=.*[.,])|[' ]/g, '').replace(',', '.'));
}

function timeOfDay({ text }: Line): number | undefined {
  const [, hours, minutes, seconds, ms = 0] = STAMP.exec(text) ?? [];
  if (hours === undefined) return undefined;
  return (Number(hours) * 60 + Number(minutes)) * MINUTE_MS + Number(seconds) * 1000 + Number(ms);
}
