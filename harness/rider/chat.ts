import { gameData } from '../physics/blocks.js';

type Component = string | Component[] | { text?: string; translate?: string; with?: Component[]; extra?: Component[] };

/** A chat message as a player would read it, without its colours. */
export function plainText(json: string): string {
  let component: Component;
  try {
    component = JSON.parse(json);
  } catch {
    component = json;
  }
  return flatten(component).replace(/§./g, '');
}

function flatten(component: Component): string {
  if (typeof component !== 'object' || component === null) return String(component ?? '');
  if (Array.isArray(component)) return component.map(flatten).join('');
  const { text = '', translate, with: values = [], extra = [] } = component;
  let next = 0;
  const translated = (translate && (gameData.language[translate] ?? translate))?.replace(
    /%(?:(\d)\$)?[sd]/g,
    (_, place) => flatten(values[place ? place - 1 : next++] ?? ''),
  );
  return (translated ?? text) + flatten(extra);
}
