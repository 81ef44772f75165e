import type { ServerInfo } from '../types.js';

export const EMBEDDED_INFO: ServerInfo = { kind: 'embedded', version: '1.8.8', brand: 'Wakeline embedded', jars: {} };
