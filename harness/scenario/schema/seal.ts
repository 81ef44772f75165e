// What a set-up lets through the sealed server, and what is prepared before the rides.
import { list, mapping } from '../../input/collections.js';
import { refine } from '../../input/reader.js';
import { line } from '../../input/scalars.js';
import { show } from '../../input/words.js';
import type { Preparation } from '../../model/index.js';
import { checkDismount } from '../route-checks.js';
import { steps } from './steps.js';

/** An address with its scheme stands for its host and port. */
const place = refine(line, (typed, { refuse }) => {
  const scheme = /^(https?):\/\//i.exec(typed)?.[1]?.toLowerCase();
  const url = URL.parse(`tcp://${typed.replace(/^(jdbc:)?\w+:\/\//i, '')}`);
  const port = url?.port || (scheme && (scheme === 'https' ? '443' : '80'));
  if (url && /^[\w.-]+$/.test(url.hostname) && port && port !== '0') return `${url.hostname.toLowerCase()}:${port}`;
  return refuse(
    `Expected a host's name or IPv4 address with its port, such as localhost:3306, but got ${show(typed)}.`,
  );
});

export const reach = list(place);

export const variables = list(
  refine(line, (name, { refuse }) => {
    if (/^WAKELINE_/i.test(name)) return refuse('Names that begin with WAKELINE_ are taken. Use another.');
    if (/^[A-Za-z_]\w*$/.test(name)) return name;
    return refuse("Expected only a variable's name, such as LICENCE_KEY. Its value comes from whoever runs Wakeline.");
  }),
);

/** Paths are relative to `folder`. */
export function preparation(folder: string) {
  const ride = refine(steps(folder), (all, { refuse }) => {
    checkDismount(all, (message, _ride, ...path) => refuse(message, ...path));
    return all;
  });
  return refine(
    mapping({
      reach: reach.prefault([]).describe('What the server may reach meanwhile, as host:port.'),
      ride: ride.optional().describe('Steps or code, taken by an operator with no lag.'),
    }),
    ({ reach, ride = [] }, { refuse }): Preparation =>
      reach?.length === 0 && ride.length === 0
        ? refuse('This prepares nothing. Give it a ride or a reach.')
        : { reach, ride },
  );
}
