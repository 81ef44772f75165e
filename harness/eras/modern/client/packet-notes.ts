import type { Point } from '../../../model/index.js';
import { placeText, tripleText } from '../../packet-text.js';
import type { GameClient } from './client.js';
import { isBoat, kindOf } from './kinds.js';
import { type ClientboundPacket, dimensionOf, fromWireVelocity, isRelative, type Placing } from './packets.js';

/** A few words on a packet that moves the rider or their boat, or `null`. Call it before the client handles the packet. */
export function describePacket(packet: ClientboundPacket, client: GameClient, origin: Point): string | null {
  const { name, data } = packet;
  const { entities, player, mount, game } = client;
  const boat = (id: number, text: string): string | null => (entities.boats.has(id) ? `boat ${id} ${text}` : null);
  const to = (placing: Placing): string =>
    isRelative(placing, 'x') ? `by ${tripleText(placing)}` : `to ${placeText(placing, origin)}`;
  switch (name) {
    case 'position':
      return `rider ${to(data)}${mount ? ', which a seated client ignores' : ''}`;
    case 'vehicle_move':
      return `boat back ${to(data)}`;
    case 'set_passengers':
      if (!data.passengers.includes(player.id)) return mount?.id === data.entityId ? 'rider out' : null;
      return `rider into ${entities.all.get(data.entityId)?.kind.name ?? 'unknown entity'} ${data.entityId}`;
    case 'spawn_entity':
      return isBoat(kindOf(packet, game).name) ? `boat ${data.entityId} at ${placeText(data, origin)}` : null;
    case 'entity_destroy':
    case 'destroy_entity': {
      const ids = ('entityIds' in data ? data.entityIds : [data.entityId]).filter((id) => entities.boats.has(id));
      return ids.length > 0 ? `boat ${ids.join(', ')}` : null;
    }
    case 'entity_teleport':
      return boat(data.entityId, to(data));
    case 'entity_velocity':
      return data.entityId === mount?.id
        ? boat(mount.id, tripleText(fromWireVelocity(data.velocity, game.features)))
        : null;
    case 'respawn':
      return `dimension ${dimensionOf(data)}`;
    default:
      return null;
  }
}
