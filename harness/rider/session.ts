import { once } from 'node:events';
import type { Bot } from 'mineflayer';
import type { ClientView, Era, Packet, WorldShape } from '../eras/era.js';
import { Screen } from '../eras/index.js';
import type { LaggedLink } from '../lag/link.js';
import { type Clock, MAX_REPLY_LINES, MAX_VIEW_DISTANCE, type Signal } from '../model/index.js';
import { messageOf, RunError } from '../support/errors.js';
import { splitFramesQuickly } from '../support/frames.js';
import { type ChatFormats, plainText, playerLine } from './chat.js';
import { followView, muteAnswers } from './full-bot.js';
import { Inbox } from './inbox.js';
import { createBot } from './libraries.js';
import { lightAsBuffers } from './light.js';

const JOIN_TIMEOUT_MS = 60_000;
/** A server may have fewer chunks to send than its view holds. This long without one means that it is done. */
const CHUNK_PAUSE_MS = 1000;

/** The server has sent the player away. */
export class Kicked extends RunError {
  constructor(
    message: string,
    readonly reason: string,
  ) {
    super(message);
  }
}

/** Sees each packet on its way into the client, and must call `apply` once to let it in. */
export type PacketWatcher = (packet: Packet, apply: () => void) => void;

/**
 * A Mineflayer bot with the real client's view of the game. Mineflayer's own physics, entities and blocks stay off:
 * seated, it sends walking positions, to which the server answers by snapping the boat back, and that hides all drift.
 */
export class Session {
  readonly view: ClientView;
  /** Chat messages as plain text: the first of them up to a reply's limit, and the latest. */
  readonly heard: string[] = [];
  watch: PacketWatcher = (_packet, apply) => apply();
  /** The connection ended, and not by `quit`. */
  onLost: (reason: string, isKick?: boolean) => void = () => {};
  /** The player no longer sees what the server sends. */
  isLost = false;
  isCutOff = false;
  /** Gets all text that the player is shown. */
  onShown: (signal: Signal) => void = () => {};
  onSay: (text: string) => void = () => {};
  readonly bot: Bot;
  private readonly screen: Screen;
  private readonly inbox: Inbox;
  private tickBot: (() => void) | undefined;
  private resting = false;
  private over = false;

  constructor(
    readonly name: string,
    readonly link: LaggedLink,
    private readonly era: Era,
    clock: Clock,
    /** For the user's own code, with all the plugins that only listen. */
    private readonly fullBot = false,
  ) {
    this.inbox = new Inbox(clock, (packet) => this.handle(packet));
    this.bot = createBot({
      username: name,
      host: 'localhost',
      version: era.dataVersion,
      connect: (peer) => peer.setSocket(link as never),
      // Its keep-alive watchdog runs on the wall clock, and gives up in a long freeze.
      keepAlive: false,
      hideErrors: true,
      customPackets: lightAsBuffers(era.dataVersion),
      // A server may send no further than its player asks for.
      viewDistance: MAX_VIEW_DISTANCE,
      loadInternalPlugins: fullBot,
      plugins: { game: true, kick: true, settings: true, physics: false },
    });
    const peer = this.bot._client;
    const send = peer.write.bind(peer);
    splitFramesQuickly(peer);
    if (fullBot) muteAnswers(this.bot, (packet) => this.view.hands.inventory.overhear(packet));
    this.view = era.createView({
      send: (name, data) => {
        send(name, data);
        // The bot's plugins take a menu that the rider has closed for one that the server has.
        if (name === 'close_window' && this.bot.currentWindow) peer.emit(name, data);
      },
      worldShape: () => this.worldShape(),
    });
    this.screen = new Screen(
      era.dataVersion,
      (message) => plainText(message, era.dataVersion),
      (signal) => this.onShown(signal),
    );
    peer.on('packet', (data, { name, state }) => {
      if (name === 'keep_alive') send('keep_alive', data);
      else if (state === 'play') this.receive({ name, data });
      else if (name === 'ping') send('pong', data);
    });
    this.bot.on('kicked', (reason) => this.lose(plainText(reason, era.dataVersion), true));
    this.bot.on('error', (error) => this.lose(messageOf(error)));
    this.bot.on('end', () => this.lose('the server closed the connection'));
  }

  /** Logs in, and waits for the chunks in view. It gives up when the ride is over: a dead JVM's clock stands still. */
  async join(viewDistance: number, clock: Clock, rideOver: Promise<void>): Promise<void> {
    const waitFor = (begin: (resolve: () => void, reject: (error: unknown) => void) => void): Promise<void> =>
      new Promise((resolve, reject) => {
        void rideOver.then(() => reject(new RunError(`${this.name} could not join: the ride is over`)));
        begin(resolve, reject);
      });
    // Mineflayer gets ready on a timer of the wall clock's, so a simulated one has to stand still for it.
    const ready = once(this.bot, 'inject_allowed');
    await waitFor((resolve, reject) => clock.at(clock.now(), () => ready.then(resolve, reject)));
    if (this.fullBot) this.tickBot = followView(this.bot, this.view);
    const peer = this.bot._client;
    // Mineflayer answers a ping as it arrives. The real client answers in turn with the other packets.
    peer.removeAllListeners('ping');
    const wanted = (2 * viewDistance + 1) ** 2;
    const { onLost } = this;
    let cancel = (): void => {};
    let check = (): void => {};
    try {
      await waitFor((resolve, reject) => {
        this.onLost = (reason, isKick) => {
          const message = `${this.name} could not join: ${reason}`;
          reject(isKick ? new Kicked(message, reason) : new RunError(message));
        };
        cancel = clock.at(clock.now() + JOIN_TIMEOUT_MS, () => this.onLost(`no answer in ${JOIN_TIMEOUT_MS / 1000} s`));
        let placed = false;
        peer.once('position', () => {
          placed = true;
          check();
        });
        check = () => {
          if (!placed || this.view.terrain.count === 0) return;
          cancel();
          if (this.view.terrain.count >= wanted) resolve();
          else cancel = clock.at(clock.now() + CHUNK_PAUSE_MS, resolve);
        };
        peer.on('map_chunk', check).on('map_chunk_bulk', check).emit('connect');
      });
    } finally {
      cancel();
      peer.off('map_chunk', check).off('map_chunk_bulk', check);
      this.onLost = onLost;
    }
  }

  /** Call it at the start of each client tick. */
  handleQueued(): void {
    this.inbox.beginTick();
    this.screen.draw();
    this.tickBot?.();
  }

  /** Sends a chat line, or with a slash a command. */
  say(text: string): void {
    this.onSay(text);
    this.bot._client.chat(text);
  }

  /** Lets go of the keys and stops listening, but stays online: a logout would hold up the server's tick. */
  rest(): void {
    this.resting = true;
    this.inbox.close();
    if (!this.over) this.view.letGoOfKeys();
  }

  /** Says nothing more, and does not hang up. Of what the server still sends, only the signals count. */
  cutOff(): void {
    this.isCutOff = true;
    this.link.mute();
    this.watch = (_packet, apply) => apply();
  }

  quit(): void {
    this.over = true;
    this.inbox.close();
    this.link.destroy();
  }

  private receive(packet: Packet): void {
    if (this.resting) return;
    this.view.answerAtOnce?.(packet);
    this.inbox.add(packet, this.view.answersInNextFrame?.(packet));
  }

  private handle(packet: Packet): void {
    const chat = this.view.chatIn(packet);
    if (chat !== undefined) this.hear(plainText(chat, this.era.dataVersion));
    const said = this.view.playerChatIn?.(packet);
    if (said) this.hear(playerLine(said, this.bot.registry as ChatFormats, this.era.dataVersion));
    this.screen.handle(packet);
    this.watch(packet, () => this.view.handle(packet));
  }

  private hear(text: string): void {
    this.heard[Math.min(this.heard.length, MAX_REPLY_LINES - 1)] = text;
    this.onShown({ kind: 'chat', text });
  }

  private worldShape(): WorldShape {
    // Mineflayer leaves the height out for 1.16, whose worlds all have the same.
    const { minY = 0, height = 256, dimension } = this.bot.game as Bot['game'] & Partial<WorldShape>;
    return { minY, height, skyLight: dimension === 'overworld' };
  }

  private lose(reason: string, isKick = false): void {
    if (this.over) return;
    // A plugin may have its say just before it kicks.
    this.inbox.drawFrame();
    this.quit();
    if (!this.isCutOff) this.onLost(reason, isKick);
  }
}
