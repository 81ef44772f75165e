// The riders besides the first.
import type { Era } from '../../eras/era.js';
import { list, mapping } from '../../input/collections.js';
import { refine } from '../../input/reader.js';
import { playerName } from '../../input/scalars.js';
import { MAX_OTHER_RIDERS, type OtherRider } from '../../model/index.js';
import { latency, pauses } from './lag.js';
import { riderKeys, start } from './players.js';
import { steps } from './steps.js';

export function otherRiders(folder: string, era: Era | undefined) {
  const typed = mapping({
    ...riderKeys(era),
    name: playerName.describe("The player's name."),
    start: start(era).prefault({}).describe("Where and how they board. At another's start, they are its passenger."),
    latency: latency.prefault('0ms').describe('Their round trip.'),
    jitter: latency.optional().describe('How much the round trip varies, either way.'),
    stalls: pauses.optional().describe('Times when their connection holds all data, then releases it.'),
    ride: steps(folder).prefault({ coast: '50ms' }).describe('Their steps. Default: they only sit in the boat.'),
  });
  const other = refine(typed, ({ start, latency, jitter, stalls, ride, ...rider }, { refuse }): OtherRider => {
    if (start.headings.length > 1) refuse("Only the first rider's headings make rides. Give one.", 'start', 'heading');
    if (start.surface !== undefined) refuse("The first rider's start.surface holds for all. Move this there.", 'start');
    const link = { latencyMs: latency, ...(jitter && { jitterMs: jitter }), ...(stalls && { stalls }) };
    return { rider, start, link, ride };
  });
  return list(other, { max: MAX_OTHER_RIDERS });
}
