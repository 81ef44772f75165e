// One ride's EvenKeel. Each call takes the game's state to Java, and brings back orders.

import type { Point } from '../../../../model/index.js';
import type { ServerboundPacket } from '../../physics/packets.js';
import type { Level } from '../audience.js';
import type { ServerBoat, ServerPlayer } from '../entities.js';
import type { Extension } from '../extension.js';
import type { ExtensionContext } from '../extension-host.js';
import type { Jvm, Line } from './jvm.js';
import { toNanos } from './link.js';
import { Orders } from './orders.js';

/** Rides that share a JVM take turns, a whole call at a time. */
export type InTurn = <Result>(call: () => Promise<Result>) => Promise<Result>;

const NOBODY = -1;

export class BridgedPlugin implements Extension {
  private readonly orders: Orders;

  constructor(
    private readonly jvm: Jvm,
    private readonly inTurn: InTurn,
    private readonly ride: number,
    private readonly context: ExtensionContext,
  ) {
    this.orders = new Orders(context);
  }

  async start(): Promise<void> {
    const { mode, settings } = this.context.plugin;
    await this.call(['start', ...Object.entries({ ...settings, ...(mode && { mode }) }).flat()]);
  }

  async tick(): Promise<void> {
    await this.call(['tick']);
  }

  packetArrived(player: ServerPlayer, packet: ServerboundPacket): void {
    for (const link of this.orders.links.values()) if (link.player === player) link.arriving(packet);
  }

  async boarding(player: ServerPlayer, boat: ServerBoat): Promise<void> {
    await this.call(['boarding', boat.handle, player.id]);
  }

  async command(sender: ServerPlayer | null, line: string): Promise<string[] | null> {
    const who = sender ? [sender.name, sender.op, ...sender.permissions] : ['CONSOLE', true];
    const known = await this.call(['command', line, ...who]);
    const replies = this.orders.replies.splice(0);
    return known ? replies : null;
  }

  handOff(boat: ServerBoat, level: Level, to: Point): Promise<boolean> {
    this.orders.levels.set(level.name, level);
    return this.call(['handOff', boat.handle, level.name, to.x, to.y, to.z]);
  }

  async close(): Promise<void> {
    if (!this.jvm.failure) await this.call(['stop']);
  }

  private call(call: Line): Promise<boolean> {
    return this.inTurn(async () => {
      let lines = await this.jvm.exchange([['ride', this.ride], ...this.state(), call]);
      for (;;) {
        const [last, result] = lines.pop() ?? [];
        let answer: Line = [];
        try {
          for (const order of lines) answer = await this.orders.carryOut(order);
        } catch (error) {
          // Java may be in the middle of a call, and would take the next ride's for its answer.
          await this.jvm.close();
          throw error;
        }
        if (last === 'done') return result === 'true';
        lines = await this.jvm.exchange([...this.state(), ['answer', ...answer]]);
      }
    });
  }

  private state(): Line[] {
    const { game, clock } = this.context;
    const { orders } = this;
    const lines: Line[] = [['now', toNanos(clock.now())]];
    for (const { id, name, level, position, vehicle } of game.players) {
      lines.push(['player', id, name, level.name, position.x, position.y, position.z, vehicle !== null]);
    }
    // A copy comes after the boat that it replaces, and so has the last word.
    for (const boat of game.boats) {
      const { handle, id, dead, level, position, body, passenger, tracker } = boat;
      const motion = [position.x, position.y, position.z, body.velocity.x, body.velocity.y, body.velocity.z];
      const rider = passenger?.id ?? NOBODY;
      orders.levels.set(level.name, level);
      const pushed = tracker.velocitySet || boat.bumped;
      boat.bumped = false;
      const status = [orders.gameTicksOf(boat), rider, pushed, game.isActive(boat)];
      lines.push(['boat', handle, id, !dead, level.name, ...motion, ...status]);
    }
    for (const [id, link] of orders.links)
      for (const heard of link.heard.splice(0)) lines.push(['heard', id, ...heard]);
    return lines;
  }
}
