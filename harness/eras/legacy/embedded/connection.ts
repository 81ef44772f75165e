import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import protocol from 'minecraft-protocol';
import { splitFramesQuickly } from '../../../support/frames.js';
import { GAME_VERSION } from '../physics/blocks.js';
import type { Send, ServerboundPacket, ToClient } from '../physics/packets.js';
import { NO_UUID } from './entities.js';

/** Lets a named player into the game, and gives the function that takes their packets. */
export type Admit = (name: string, send: Send<ToClient>, hangUp: () => void) => (packet: ServerboundPacket) => void;

/** A game connection in memory. The far end is a minecraft-protocol peer that logs the client in. */
export function openConnection(admit: Admit, onError: (error: unknown) => void): { near: Duplex; far: Duplex } {
  const [near, far] = duplexPair();
  const peer = new protocol.Client(true, GAME_VERSION);
  splitFramesQuickly(peer);
  peer.setSocket(far as never);
  peer.on('error', onError);
  peer.once('set_protocol', () => {
    peer.state = protocol.states.LOGIN;
  });
  peer.once('login_start', ({ username }: { username: string }) => logIn(peer, username, admit).catch(onError));
  return { near, far };
}

async function logIn(peer: protocol.Client, username: string, admit: Admit): Promise<void> {
  await setImmediate();
  peer.write('success', { uuid: NO_UUID, username });
  // The client must have changed its parser before the first play packet reaches it.
  await setImmediate();
  peer.state = protocol.states.PLAY;
  const receive = admit(
    username,
    (name, data) => peer.write(name, data),
    () => peer.end(),
  );
  peer.on('packet', (data, { name }) => receive({ name, data } as ServerboundPacket));
}

function duplexPair(): [Duplex, Duplex] {
  const end = (other: () => Duplex): Duplex =>
    new Duplex({
      read() {},
      write(data, _encoding, done) {
        other().push(data);
        done();
      },
      final(done) {
        other().push(null);
        done();
      },
    });
  const pair: [Duplex, Duplex] = [end(() => pair[1]), end(() => pair[0])];
  return pair;
}
