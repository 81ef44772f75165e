// One run of a real server: its process, its log and the link to its probe, and every way in which they can fail.
import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Exit, type Keeping, ScratchSpace } from '../../java/scratch-space.js';
import { RunError } from '../../support/errors.js';
import { type AgentSettings, variablesFor } from '../agent-settings.js';
import type { Host } from './host.js';
import { ServerLog, withEndOfLog } from './log.js';
import type { LinkEnds, News, ProbeLink, Pulse } from './probe-link.js';

export interface Patience {
  /** From the launch to the first tick. */
  startMs: number;
  /** For a main thread that gets nowhere, or a process that says nothing. */
  hangMs: number;
}

/** What another harness needs to take a server over. */
export interface KeptProcess {
  /** Its scratch space's folder. */
  place: string;
  pid: number;
  port: number;
  secret: string;
}

type Door = Pick<KeptProcess, 'port' | 'secret'>;

export type NewProcess = (logFile: string, kept?: KeptProcess) => ServerProcess;

export class ServerDown extends RunError {
  readonly byPlugin: boolean;

  constructor(message: string, byPlugin = false) {
    super(message);
    this.byPlugin = byPlugin;
  }
}

export class PortTaken extends RunError {}

/** Something left the simulation. The message says what. */
export class Escaped extends RunError {}

const WATCH_EVERY_MS = 500;
/** A closed link is as a rule the first sign of an exit, which says more. */
const EXIT_AFTER_LINK_MS = 3000;
const LAST_LINES_MS = 2000;
/** A start does long work in one go, such as remapping, so it gets this many times as long as a tick. */
const START_HANGS = 3;

export class ServerProcess extends EventEmitter<{ news: [News]; down: [RunError]; stopped: [] }> {
  readonly log: ServerLog;
  readonly folder: string;
  readonly #place: ScratchSpace;
  readonly #patience: Patience;
  readonly #guarded = new Set<(error: RunError) => void>();
  #link: ProbeLink | undefined;
  #door: Door | undefined;
  #watch: NodeJS.Timeout | undefined;
  #failure: RunError | undefined;
  #hasTicked = false;
  #isLoading = false;
  #silentMs = 0;

  constructor(logFile: string, patience: Patience, kept?: KeptProcess) {
    super();
    this.#patience = patience;
    this.log = new ServerLog(logFile).on('failure', (error) => this.#fail(error));
    try {
      this.#place = new ScratchSpace(kept?.place);
    } catch (error) {
      this.log.close();
      throw error;
    }
    this.folder = join(this.#place.folder, 'server');
  }

  /** Starts what is laid out in `folder`. */
  async launch<Link extends ProbeLink>(
    host: Host,
    settings: AgentSettings,
    Kind: new (ends: LinkEnds) => Link,
  ): Promise<Link> {
    const secret = randomBytes(24).toString('hex');
    const env = { ...variablesFor(settings), WAKELINE_SECRET: secret };
    const { program, ports } = await this.guard(host.launch(this.#place, this.folder, env));
    if (this.#failure) throw this.#failure;
    const listening = this.#probePort();
    this.#follow(this.#place.run(program, (line) => this.log.add(line)));
    const { game, probe } = await this.guard(listening.then(ports));
    const link = this.#open(Kind, { port: probe, gamePort: game, secret });
    await this.guard(link.syncClocks());
    return link;
  }

  /** In place of `launch`, for a server that was kept. */
  takeOver<Link extends ProbeLink>({ port, secret }: KeptProcess, Kind: new (ends: LinkEnds) => Link): Link {
    this.#hasTicked = true;
    this.#follow(this.#place.follow((line) => this.log.add(line)));
    return this.#open(Kind, { port, gamePort: 0, secret });
  }

  /** Lets go of the server, and leaves it running. `leave` ends the link. */
  async keep(leave: () => Promise<void>, keeping: Keeping): Promise<KeptProcess> {
    this.#end(new RunError('The server was kept for another command.'));
    await leave();
    const pid = await this.#place.keep(keeping);
    this.log.close();
    this.emit('stopped');
    return { place: this.#place.folder, pid, ...(this.#door as Door) };
  }

  /** The same promise, but rejected as soon as the server is down or stopped. */
  guard<Value>(promise: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      this.#guarded.add(reject);
      promise.then(resolve, reject).finally(() => this.#guarded.delete(reject));
    });
  }

  /** The same, for the loading of plugins into a running server. */
  guardLoading<Value>(promise: Promise<Value>): Promise<Value> {
    this.#isLoading = true;
    return this.guard(promise).finally(() => (this.#isLoading = false));
  }

  /** For lines that the probe has logged already. They never come if a plugin has silenced the log. */
  async awaitLog(lines: Promise<string[]>): Promise<string[]> {
    const silenced = (): void => this.#down('The server has stopped logging, so console replies are lost.');
    const timer = setTimeout(silenced, this.#patience.hangMs);
    return this.guard(lines).finally(() => clearTimeout(timer));
  }

  get isUp(): boolean {
    return this.#failure === undefined;
  }

  async stop(): Promise<void> {
    this.#end(new RunError('The server was stopped.'));
    await this.#place.close();
    this.#link?.close();
    this.log.close();
    this.emit('stopped');
  }

  #follow(exit: Promise<Exit>): void {
    void exit.then(async ({ how }) => {
      // In simulated time the log comes over the link, so its last lines may be behind the exit.
      await Promise.race([this.#link?.closed, delay(LAST_LINES_MS, undefined, { ref: false })]);
      this.#down(`The server ${how}${this.#hasTicked ? '' : ' before it was ready'}.`);
    });
    this.#watchForSilence();
  }

  #open<Link extends ProbeLink>(
    Kind: new (ends: LinkEnds) => Link,
    { port, gamePort, secret }: Pick<LinkEnds, 'port' | 'gamePort' | 'secret'>,
  ): Link {
    const link = new Kind({
      ...{ port, gamePort, secret },
      onNews: (news) => this.#hear(news),
      onLine: (line) => this.log.add(line),
      onFailure: (error) => this.#fail(error),
    });
    this.#link = link;
    this.#door = { port, secret };
    void link.closed.then(() => {
      setTimeout(() => this.#down('The link to the probe was lost.'), EXIT_AFTER_LINK_MS).unref();
    });
    return link;
  }

  #probePort(): Promise<number> {
    return new Promise((resolve) => {
      this.log.on('line', (line) => {
        if (this.#hasTicked) return;
        const port = /\[Wakeline(?:Probe|Agent)\] Listening on port (\d+)/.exec(line)?.[1];
        if (port) resolve(Number(port));
        if (/FAILED TO BIND TO PORT|port is already allocated/.test(line)) {
          this.#fail(new PortTaken(withEndOfLog("The server's port was taken.", this.log.lines)));
        }
        if (/Could not load '.*WakelineProbe|Error occurred while enabling WakelineProbe/.test(line)) {
          // The lines that follow give the cause.
          setTimeout(() => this.#down('The probe does not work on this server.'), WATCH_EVERY_MS).unref();
        }
      });
    });
  }

  // Counting the checks, and not the time, forgives a harness that was itself suspended.
  #watchForSilence(): void {
    const { startMs, hangMs } = this.#patience;
    let startingMs = 0;
    this.#watch = setInterval(() => {
      startingMs += WATCH_EVERY_MS;
      this.#silentMs += WATCH_EVERY_MS;
      if (!this.#hasTicked && startingMs > startMs) this.#down(`The server was not ready after ${startMs / 1000} s.`);
      if (this.#hasTicked && this.#silentMs > hangMs) this.#down(`The server hangs: no word for ${hangMs / 1000} s.`);
    }, WATCH_EVERY_MS);
  }

  #hear(news: News): void {
    if (this.#failure) return;
    this.#silentMs = 0;
    if (news.type === 'tick') this.#hasTicked = true;
    if (news.type === 'pulse') this.#checkPulse(news);
    else this.emit('news', news);
  }

  #checkPulse({ stuckMs, pluginMs, frame, where }: Pulse): void {
    const { hangMs } = this.#patience;
    const isStarting = !this.#hasTicked || this.#isLoading;
    const limitMs = isStarting && pluginMs < hangMs ? START_HANGS * hangMs : hangMs;
    if ((isStarting ? Math.max(stuckMs, pluginMs) : stuckMs) < limitMs) return;
    // On a starved machine even a plugin that spins gets only a part of the time.
    if (pluginMs > limitMs / 10) {
      this.#fail(
        new ServerDown(`The plugin held the server's main thread for ${limitMs / 1000} s, at ${frame}.`, true),
      );
    } else {
      const what = isStarting ? 'its start got no further' : 'no tick ended';
      this.#down(`The server hangs: ${what} for ${limitMs / 1000} s.${where ? ` It is stuck in ${where}.` : ''}`);
    }
  }

  #down(problem: string): void {
    this.#fail(new ServerDown(withEndOfLog(problem, this.log.lines)));
  }

  #fail(error: RunError): void {
    if (this.#failure) return;
    this.#end(error);
    this.emit('down', error);
    // A hung server would take a core from the others. Whoever stops it later hears of any failure to clean up.
    this.stop().catch(() => {});
  }

  #end(error: RunError): void {
    this.#failure ??= error;
    clearInterval(this.#watch);
    for (const reject of this.#guarded) reject(this.#failure);
    this.#guarded.clear();
  }
}
