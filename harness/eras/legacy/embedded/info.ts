import type { ServerInfo } from '../../../model/index.js';
import { GAME_VERSION } from '../physics/blocks.js';

export const EMBEDDED_INFO: ServerInfo = {
  kind: 'embedded',
  real: false,
  version: GAME_VERSION,
  brand: 'Wakeline embedded',
  jars: {},
};
