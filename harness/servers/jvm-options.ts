// How a server's JVM is started, on this machine or in a container.
import { inRange } from '../support/versions.js';
import { LOOPBACK } from './real/host.js';

export interface JvmPlan {
  /** The path of the agent's jar, as the JVM sees it. */
  agent: string;
  /** The game's. */
  version: string;
  isSimulated: boolean;
  debugPort?: number;
  /** It will outlive its command. */
  keep?: boolean;
}

const FOR_ANY_CLOCK = [
  '-Xmx2G',
  '-XX:+ExitOnOutOfMemoryError',
  // A killed JVM leaves this file behind.
  '-XX:-UsePerfData',
  '-Dfile.encoding=UTF-8',
  '-Djava.awt.headless=true',
  '-Djava.net.preferIPv4Stack=true',
  // Skips the wait with which old builds ask to be updated.
  '-DIReallyKnowWhatIAmDoingISwear',
  // Released Paper exits on a Java that is newer than it knows, or has a suffix such as -ea or -internal. A plugin for
  // 1.16 may well be built for Java 17, and some distributions ship such suffixes. findJdk has judged the Java already.
  '-DPaper.IgnoreJavaVersion=true',
  '-Ddisable.watchdog=true',
  // Even in offline mode, servers ask Mojang for keys and profiles. The agent refuses port 0 without a word.
  ...['auth', 'account', 'session', 'services', 'profiles'].map(
    (api) => `-Dminecraft.api.${api}.host=http://${LOOPBACK}:0`,
  ),
];

const FOR_THE_WALL_CLOCK = [
  '-Xms512M',
  '-XX:+UseG1GC',
  '-XX:MaxGCPauseMillis=20',
  // Or the lanes' chunks would be copied again at each of the next fifteen collections, in the middle of the rides.
  '-XX:MaxTenuringThreshold=1',
];

const FOR_SIMULATED_TIME = [
  // One thread runs at a time, and a pause costs no simulated time.
  '-XX:+UseSerialGC',
  // A heap that has to grow gets there in few steps.
  '-XX:MinHeapFreeRatio=70',
  '-XX:MaxHeapFreeRatio=100',
  // Or a server's classes would set off five full collections as they are loaded.
  '-XX:MetaspaceSize=256M',
  // The first compiler's own is 48 MB, and from Java 20 on each step towards it sets off a full collection.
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

/** Eight times the usual counts and more, or the optimising compiler would work on all that only a start runs. */
const FOR_A_KEPT_SERVER = [
  '-XX:Tier4InvocationThreshold=40000',
  '-XX:Tier4MinInvocationThreshold=5000',
  '-XX:Tier4CompileThreshold=120000',
  '-XX:Tier4BackEdgeThreshold=1000000',
];

export function jvmOptions({ agent, version, isSimulated, debugPort, keep }: JvmPlan): string[] {
  const heap = inRange(version, '>=1.14') ? FOR_A_LARGE_SERVER : ['-Xms256M'];
  return [
    `-javaagent:${agent}${debugPort ? '=debug' : ''}`,
    ...FOR_ANY_CLOCK,
    // The optimising compiler takes some hundred rides to repay its own work.
    ...(keep ? FOR_A_KEPT_SERVER : ['-XX:TieredStopAtLevel=1']),
    ...(isSimulated ? [...FOR_SIMULATED_TIME, ...heap] : FOR_THE_WALL_CLOCK),
    ...(debugPort ? [`-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=${LOOPBACK}:${debugPort}`] : []),
  ];
}
