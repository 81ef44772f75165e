import type { Point } from '../../../model/index.js';
import { boxAt, PLAYER_SIZE, type Size, type Solid } from '../../box.js';
import type { Clickable } from '../../hands/pick.js';
import { gameData } from '../physics/blocks.js';
import { BOAT_OBJECT_TYPE, type ClientboundPacket, fromWirePosition } from '../physics/packets.js';

interface Bystander extends Size {
  name: string;
  wire: Point;
}

const CLICKS_PASS = /^item$|arrow|^thrown|snowball|firework|fishing/;

type Kind = { name: string; width?: number | null; height?: number | null } | undefined;

/** Every entity but boats and the client's own player. Each is solid to a boat, where the server last put it. */
export class Bystanders {
  private readonly entities = new Map<number, Bystander>();

  handle({ name, data }: ClientboundPacket): void {
    switch (name) {
      case 'spawn_entity':
        if (data.type !== BOAT_OBJECT_TYPE) this.add(data, gameData.objects[data.type]);
        break;
      case 'spawn_entity_living':
        this.add(data, gameData.mobs[data.type]);
        break;
      case 'named_entity_spawn':
        this.add(data, { name: 'player', ...PLAYER_SIZE });
        break;
      case 'rel_entity_move':
      case 'entity_move_look':
        this.move(data.entityId, ({ x, y, z }) => ({ x: x + data.dX, y: y + data.dY, z: z + data.dZ }));
        break;
      case 'entity_teleport':
        this.move(data.entityId, () => data);
        break;
      case 'entity_destroy':
        for (const id of data.entityIds) this.entities.delete(id);
        break;
      case 'respawn':
        this.entities.clear();
        break;
    }
  }

  solids(): Solid[] {
    return Array.from(this.entities.values(), (each) => ({
      name: each.name,
      box: boxAt(fromWirePosition(each.wire), each),
    }));
  }

  clickable(): Clickable[] {
    return [...this.entities]
      .filter(([, { name }]) => !CLICKS_PASS.test(name))
      .map(([id, each]) => {
        const position = fromWirePosition(each.wire);
        return { id, name: each.name, position, box: boxAt(position, each) };
      });
  }

  private add(spawn: Point & { entityId: number }, kind: Kind): void {
    if (!kind?.width || !kind.height) return;
    this.entities.set(spawn.entityId, {
      name: kind.name.toLowerCase(),
      width: kind.width,
      height: kind.height,
      wire: spawn,
    });
  }

  private move(id: number, change: (wire: Point) => Point): void {
    const entity = this.entities.get(id);
    if (entity) entity.wire = change(entity.wire);
  }
}
