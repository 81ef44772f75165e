// Runs EvenKeel's own Java core beside the embedded server: one JVM, with a fresh plugin for each ride.
import { basename } from 'node:path';
import { buildPlugin } from '../../../../java/build.js';
import { findJdk } from '../../../../java/jdk.js';
import { sha256Of } from '../../../../support/files.js';
import type { ExtensionHost } from '../extension-host.js';
import { Jvm } from './jvm.js';
import { BridgedPlugin, type InTurn } from './plugin.js';

const MAIN_CLASS = 'dev.wakeline.evenkeel.bridge.Bridge';
// A quick start matters more than peak speed. The JVM's own warnings must stay off the channel.
const JVM_OPTIONS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+DisplayVMOutputToStderr',
  '-Xshare:auto',
  '-Xmx128m',
];

export async function openBridge(java: string | undefined): Promise<ExtensionHost> {
  const jdk = await findJdk(java);
  const jar = await buildPlugin('bridge', jdk);
  const start = (): Jvm => new Jvm(jdk.java, [...JVM_OPTIONS, '-cp', jar, MAIN_CLASS]);
  let jvm = start();
  let rides = 0;
  let lastCall: Promise<unknown> = Promise.resolve();
  const inTurn: InTurn = (call) => {
    const result = lastCall.then(call);
    lastCall = result.catch(() => {});
    return result;
  };

  return {
    info: { java: jdk.version, jars: { [basename(jar)]: await sha256Of(jar) } },
    async load(context) {
      // The ride that lost the JVM has failed, and the next need not.
      if (jvm.failure) jvm = start();
      const plugin = new BridgedPlugin(jvm, inTurn, ++rides, context);
      await plugin.start();
      return plugin;
    },
    close: () => jvm.close(),
  };
}
