// Text that others wrote, made harmless for a terminal and for the log of a CI job.
import { stripVTControlCharacters } from 'node:util';

/** A name or a log line must not move the cursor, turn the text around, or give an order to a CI service. */
export function plain(text: string): string {
  return (
    stripVTControlCharacters(text)
      .replace(/[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu, ' ')
      .replace(/\p{Bidi_Control}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
      // GitHub obeys `::error::` after any indent. It, Azure and TeamCity obey `##[`, `##vso[` and the like anywhere.
      .replace(/^(\s*)::/, '$1: :')
      .replace(/##(?=\w*\[)/g, '# #')
  );
}

/** The same for a text whose line breaks are to stay. */
export function plainLines(text: string): string {
  return text.split(/\r?\n/).map(plain).join('\n');
}
