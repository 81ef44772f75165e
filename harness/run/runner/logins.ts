import type { Era } from '../../eras/era.js';
import { LaggedLink } from '../../lag/link.js';
import type { NetworkLag, PlannedRide, Server, Signal } from '../../model/index.js';
import { Session } from '../../rider/session.js';
import { luckOf } from './luck.js';
import type { Chat } from './unknown-commands.js';

const MAX_CHAT_LINES = 100_000;

export interface LoginListener {
  shown(signal: Signal): void;
  /** `kicked` is the player's name, if the server sent them away. */
  lost(role: string, reason: string, kicked?: string): void;
  /** A login gives up when this settles. */
  ended: Promise<void>;
}

/** The connections of a ride's players, riders and onlookers alike. */
export class Logins {
  readonly sessions: Session[] = [];
  /** From the first command that a player typed. */
  readonly chat: Chat[] = [];
  private origin: number | undefined;

  constructor(
    private readonly server: Server,
    private readonly ride: PlannedRide,
    private readonly era: Era,
    private readonly listener: LoginListener,
  ) {}

  async join(name: string, lag: NetworkLag, role: string, fullBot = false): Promise<Session> {
    const { server, ride, listener } = this;
    const link = new LaggedLink(await server.connect(), server.clock, lag, (...labels) =>
      luckOf(ride, 'link', role, ...labels),
    );
    const session = new Session(name, link, this.era, server.clock, fullBot);
    this.sessions.push(session);
    session.onShown = (signal) => {
      listener.shown({ ...signal, rider: name, ...(session.isLost && { lost: true }) });
      if (signal.kind === 'chat' && this.chat.length > 0) this.note(name, { told: signal.text });
    };
    session.onSay = (text) => text.startsWith('/') && this.note(name, { typed: text.slice(1) });
    session.onLost = (reason, isKick) => listener.lost(role, reason, isKick ? name : undefined);
    await session.join(ride.scenario.course.viewDistance, server.loginClock ?? server.clock, listener.ended);
    if (this.origin !== undefined) link.startLag(this.origin);
    return session;
  }

  /** For those who log in later too. */
  startLag(origin: number): void {
    this.origin = origin;
    for (const { link } of this.sessions) link.startLag(origin);
  }

  /** The server is going down. What it has sent still arrives. */
  cutOff(): void {
    for (const session of this.sessions) session.cutOff();
  }

  quit(): void {
    for (const session of this.sessions) session.quit();
  }

  private note(rider: string, line: { typed: string } | { told: string }): void {
    if (this.chat.length < MAX_CHAT_LINES) this.chat.push({ t: this.server.clock.now(), rider, ...line });
  }
}
