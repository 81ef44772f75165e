// What the server tells a client of its own player that changes how they walk.
import type { IndexedData } from 'minecraft-data';
import type { Condition } from '../physics/walker.js';
import type { Attribute, ClientboundPacket } from './packets.js';

const ATTRIBUTES = {
  speed: /movement_?speed$/i,
  jumpStrength: /^(?!.*horse).*jump_strength$/,
  gravity: /gravity$/,
  sneakingSpeed: /sneaking_speed$/,
} as const;
/** The client adds this modifier itself, the moment that it sprints. */
const SPRINTING = /sprinting|^662a6b8d-/;
const FLYING = 2;

export function updateCondition(
  condition: Condition,
  playerId: number,
  { name, data }: ClientboundPacket,
  { effects }: IndexedData,
): void {
  if (name === 'update_health') condition.food = data.food;
  else if (name === 'abilities') condition.flyingSpeed = data.flags & FLYING ? data.flyingSpeed : null;
  else if (name === 'entity_effect' || name === 'remove_entity_effect') {
    const effect = data.entityId === playerId ? effects[data.effectId]?.name : undefined;
    if (effect) condition.effects[effect] = 'amplifier' in data ? data.amplifier + 1 : undefined;
  } else if ((name === 'entity_update_attributes' || name === 'update_attributes') && data.entityId === playerId) {
    for (const attribute of data.properties) {
      for (const [field, pattern] of Object.entries(ATTRIBUTES)) {
        if (pattern.test(attribute.key ?? attribute.name ?? ''))
          Object.assign(condition, { [field]: totalOf(attribute) });
      }
    }
  }
}

/** Modifiers add to the base, then add shares of that sum, and then multiply the whole. */
function totalOf({ value, modifiers }: Attribute): number {
  const amounts = (kind: number): number[] =>
    modifiers.filter(({ uuid, operation }) => operation === kind && !SPRINTING.test(uuid)).map(({ amount }) => amount);
  const base = amounts(0).reduce((sum, amount) => sum + amount, value);
  const shared = amounts(1).reduce((sum, amount) => sum + base * amount, base);
  return Math.max(
    0,
    amounts(2).reduce((product, amount) => product * (1 + amount), shared),
  );
}
