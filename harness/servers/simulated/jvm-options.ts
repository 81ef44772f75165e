// How a JVM is started for simulated time, and for a debugger.
import { inRange } from '../../support/versions.js';
import { LOOPBACK } from '../spigot/host.js';

/** A server of today keeps ten times the objects of 1.8, and loads 25,000 classes. */
const FOR_A_LARGE_SERVER = [
  '-Xms1G',
  '-Xmn400M',
  // What outlives one collection is nearly all kept for good, and would be copied fifteen times.
  '-XX:MaxTenuringThreshold=0',
  '-XX:+UnlockExperimentalVMOptions',
  '-XX:SymbolTableSize=524288',
  '-XX:CompileThresholdScaling=0.5',
];

export function simulatedOptions(agentJar: string, version: string, debugPort?: number): string[] {
  return [
    `-javaagent:${agentJar}${debugPort ? '=debug' : ''}`,
    // One thread runs at a time, and a pause costs no simulated time.
    '-XX:+UseSerialGC',
    ...(inRange(version, '>=1.14') ? FOR_A_LARGE_SERVER : ['-Xms256M']),
    // A heap that has to grow gets there in few steps.
    '-XX:MinHeapFreeRatio=70',
    '-XX:MaxHeapFreeRatio=100',
    // Or a server's classes would set off five full collections as they are loaded.
    '-XX:MetaspaceSize=256M',
    '-XX:TieredStopAtLevel=1',
    // That level's own is 48 MB, and from Java 20 on each step towards it sets off a full collection.
    '-XX:ReservedCodeCacheSize=512M',
    // The JVM runs in short bursts, between which the processor forgets its pages.
    ...(process.platform === 'linux' ? ['-XX:+UseTransparentHugePages'] : []),
    // Netty would copy each packet to native memory, for a socket that is not there.
    '-Dio.netty.threadLocalDirectBufferSize=0',
    // Or soft references would keep a plugin's classes from one ride to the next.
    '-XX:SoftRefLRUPolicyMSPerMB=0',
    // The sizes of pools decide the order of their work, so they must be the same on every machine.
    '-XX:+IgnoreUnrecognizedVMOptions',
    '-XX:ActiveProcessorCount=2',
  ];
}

export function debugOptions(port?: number): string[] {
  return port ? [`-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=${LOOPBACK}:${port}`] : [];
}
