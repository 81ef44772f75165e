import type { Launcher } from '../../../model/index.js';
import { openBridge } from './bridge/host.js';
import type { ExtensionHost } from './extension-host.js';
import { EmbeddedServer } from './server.js';

export function openEmbedded(java: string | undefined): Launcher {
  let host: Promise<ExtensionHost> | undefined;
  return {
    async start(plan) {
      const server = new EmbeddedServer(plan);
      if (plan.plugin.mode) {
        host ??= openBridge(java);
        await server.load(await host);
      }
      return server;
    },
    async close() {
      await host?.then((open) => open.close()).catch(() => {});
    },
  };
}
