import type { Point } from '../../../model/index.js';
import { placeText, tripleText } from '../../packet-text.js';
import { type ClientboundPacket, fromWirePosition, fromWireVelocity, RELATIVE } from '../physics/packets.js';
import type { GameClient } from './client.js';

export function describePacket({ name, data }: ClientboundPacket, client: GameClient, origin: Point): string | null {
  const place = (at: Point): string => placeText(at, origin);
  const boat = (id: number, text: string): string | null => (client.boats.has(id) ? `boat ${id} ${text}` : null);
  switch (name) {
    case 'position':
      if (data.flags & RELATIVE.x) return 'rider, relative to where they are';
      return `rider to ${place(data)}, ${data.flags & RELATIVE.yaw ? 'view kept' : `yaw ${data.yaw.toFixed(1)}`}`;
    case 'attach_entity':
      if (data.entityId !== client.player.id) return null;
      if (data.vehicleId < 0) return 'rider out';
      return `rider into ${client.boats.has(data.vehicleId) ? '' : 'unknown '}boat ${data.vehicleId}`;
    case 'spawn_entity':
      return `entity ${data.entityId} at ${place(fromWirePosition(data))}`;
    case 'entity_destroy': {
      const ids = data.entityIds.filter((id) => client.boats.has(id));
      return ids.length > 0 ? `boat ${ids.join(', ')}` : null;
    }
    case 'entity_teleport':
      return boat(data.entityId, `to ${place(fromWirePosition(data))}`);
    case 'entity_velocity':
      return boat(data.entityId, tripleText(fromWireVelocity(data.velocity)));
    case 'rel_entity_move':
    case 'entity_move_look':
      return boat(data.entityId, `by ${tripleText(fromWirePosition({ x: data.dX, y: data.dY, z: data.dZ }))}`);
    case 'respawn':
      return `dimension ${data.dimension}`;
    default:
      return null;
  }
}
