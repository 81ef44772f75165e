import { type EntryOf, entriesOf, type Recording } from '../model/index.js';
import { expectedKickTest } from '../signals/kicks.js';
import { groupBy } from '../support/group.js';
import { applies } from './expectations.js';

/** The kicks that did not end the ride, since its code might have waited for them, and that nothing looks for. */
export function unexpectedKicksIn(recording: Recording): EntryOf<'fault'>[] {
  const { header } = recording;
  const lines = entriesOf(recording, 'signal').filter(({ kind }) => kind === 'kick');
  if (lines.length === 0 || entriesOf(recording, 'fault').some(({ fault }) => fault === 'kicked')) return [];
  const isExpected = expectedKickTest(
    header.scenario,
    header.scenario.expect.filter(({ when }) => applies(when, header)),
    entriesOf(recording, 'watching')[0]?.riders[0] ?? '',
    entriesOf(recording, 'until').flatMap(({ step }) => ('signal' in step ? step.signal : [])),
  );
  return [...groupBy(lines, ({ t, rider }) => `${t} ${rider}`).values()]
    .filter((kick) => !isExpected(kick))
    .map((kick) => {
      const [{ t, rider }] = kick;
      const message = `The rider${rider ? ` ${rider}` : ''} was kicked: ${kick.map(({ text }) => text).join('\n')}`;
      return { type: 'fault', fault: 'kicked', t, message };
    });
}
