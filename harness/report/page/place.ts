// The reader's place in each step of the browser's history, kept over a reload: the scroll, and what is unfolded.

export interface Place {
  scrollY: number;
  /** By the words of each summary, and its number among those with the same words. */
  folds: Record<string, boolean>;
  /** A card that is out of view has only a guessed height, until it has been laid out again. */
  cardHeights: number[];
}

const STORAGE_KEY = `wakeline ${location.pathname}`;
const MOST_PLACES = 50;

const places = new Map<unknown, Place>(readStored());

export function placeAt(step: unknown): Place | undefined {
  return places.get(step);
}

export function notePlace(step: unknown): void {
  const cardHeights = cards().map((card) => card.getBoundingClientRect().height);
  const folds = Object.fromEntries(namedFolds().map(([name, { open }]) => [name, open]));
  places.delete(step);
  places.set(step, { scrollY, folds, cardHeights });
  sizeCards(cardHeights);
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...places].slice(-MOST_PLACES)));
  } catch {
    // A browser may keep its storage from a file. The place is then lost at a reload, and nothing else is.
  }
}

export async function returnTo({ scrollY, folds, cardHeights }: Place): Promise<void> {
  sizeCards(cardHeights);
  const left = new Map(Object.entries(folds));
  // A long list is drawn only once it is unfolded, and may hold further folds.
  for (;;) {
    const turned = namedFolds().filter(([name, { open }]) => left.get(name) === !open);
    if (turned.length === 0) break;
    for (const [name] of turned) left.delete(name);
    await Promise.all(turned.map(([, fold]) => toggle(fold)));
  }
  scrollTo(0, scrollY);
}

function toggle(fold: HTMLDetailsElement): Promise<void> {
  fold.open = !fold.open;
  return new Promise((resolve) => fold.addEventListener('toggle', () => setTimeout(resolve), { once: true }));
}

function namedFolds(): [string, HTMLDetailsElement][] {
  const counts = new Map<unknown, number>();
  return [...document.querySelectorAll('details')].map((fold) => {
    const words = fold.firstElementChild?.textContent;
    counts.set(words, (counts.get(words) ?? 0) + 1);
    return [`${counts.get(words)} ${words}`, fold];
  });
}

function cards(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('.card')];
}

function sizeCards(heights: number[]): void {
  for (const [index, card] of cards().entries())
    if (heights[index]) card.style.setProperty('--height', `${heights[index]}px`);
}

function readStored(): [unknown, Place][] {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
  } catch {
    return [];
  }
}
