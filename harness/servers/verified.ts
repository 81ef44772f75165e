// The versions of the game on which Wakeline and EvenKeel have been checked.
import { DEFAULT_VERSION } from '../eras/index.js';
import type { EvenKeelMode } from '../model/index.js';
import { inRange } from '../support/versions.js';

/** The versions whose real servers Wakeline has ridden. */
const VERIFIED = [DEFAULT_VERSION, '1.12.2', '1.21.4', '26.1.2'];

/** EvenKeel itself stands down outside these: see its CheckedPaper. */
const [OLDEST_PAPER, NEWEST_PAPER] = ['1.21.4', '26.1.2'];

export const EVENKEEL_SERVERS = `Minecraft ${DEFAULT_VERSION}, or Paper ${OLDEST_PAPER} to ${NEWEST_PAPER}`;

export function isVerified(version: string): boolean {
  return VERIFIED.includes(version);
}

/** Those that EvenKeel has on this version. The two that estimate a boat's path need a server that moves the boat. */
export function evenKeelModesOn(version: string): EvenKeelMode[] {
  if (version === DEFAULT_VERSION) return ['classic', 'resync', 'catch-up'];
  return inRange(version, `${OLDEST_PAPER} - ${NEWEST_PAPER}`) ? ['catch-up'] : [];
}
