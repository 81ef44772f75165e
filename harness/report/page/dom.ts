// All of the page is built with these. Strings become text nodes, never markup.
export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(setAttributes(document.createElement(tag), attributes), children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(setAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), children);
}

/** Replaces the children. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren();
  const add = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child) parent.append(child);
  };
  add(children);
  return parent;
}

/** A function is a listener, under the name of its event. */
export function setAttributes<Target extends Element>(element: Target, attributes: Attributes): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  return element;
}

/** A list that shows its first few items, and the rest on request. */
export function foldedList<Item>(items: Item[], shown: number, render: (item: Item) => Child): HTMLElement {
  const list = (some: Item[]): HTMLElement =>
    h(
      'ul',
      { class: 'list' },
      some.map((item) => h('li', {}, render(item))),
    );
  if (items.length <= shown + 1) return list(items);
  const rest = h('details', {}, h('summary', {}, `${items.length - shown} more`));
  rest.addEventListener('toggle', () => rest.append(list(items.slice(shown))), { once: true });
  return h('div', {}, list(items.slice(0, shown)), rest);
}
