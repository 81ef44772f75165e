import type { CourseEntity, Point } from '../../../model/index.js';
import { boxAt, type Solid } from '../../box.js';
import { gameData } from '../physics/blocks.js';
import { HULL } from '../physics/boat.js';
import { BOAT_OBJECT_TYPE, toWirePosition } from '../physics/packets.js';
import { Audience, type Level, type Viewer, type Watched } from './audience.js';
import { BOAT_RANGE_BLOCKS } from './entities.js';

const SQUID = { type: gameData.entitiesByName.Squid?.id ?? 0, width: Math.fround(0.95), height: Math.fround(0.95) };

/** A squid or a boat that the course holds in place. */
export class PinnedEntity implements Watched {
  readonly audience = new Audience(this, BOAT_RANGE_BLOCKS);
  readonly solid: Solid;

  constructor(
    readonly id: number,
    readonly level: Level,
    readonly position: Point,
    private readonly kind: CourseEntity['entity'],
  ) {
    this.solid = { name: kind, box: boxAt(position, kind === 'boat' ? HULL : SQUID) };
  }

  announce({ send }: Viewer): void {
    const pose = { entityId: this.id, ...toWirePosition(this.position), yaw: 0, pitch: 0 };
    if (this.kind === 'boat') send('spawn_entity', { ...pose, type: BOAT_OBJECT_TYPE, objectData: 0 });
    else
      send('spawn_entity_living', {
        ...pose,
        type: SQUID.type,
        headPitch: 0,
        velocity: { x: 0, y: 0, z: 0 },
        metadata: [],
      });
  }
}
