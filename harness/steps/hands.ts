// What the rider does with the mouse. Each step takes a tick, with the keys as they were.
import { holdUntil, type Key, type Ticks } from '../eras/keys.js';
import { mapping } from '../input/collections.js';
import { point } from '../input/places.js';
import { refine } from '../input/reader.js';
import { line, whole } from '../input/scalars.js';
import { answerMs } from '../lag/schedule.js';
import { type Lag, type Step, TICK_MS } from '../model/index.js';
import { itemMatcher, SIGNALS } from '../signals/kinds.js';
import { bare, defineStep, PATIENCE_MS, type RideContext, wholeSeconds } from './kind.js';

/** The slots of a double chest, and the player's own below it. */
const LAST_SLOT = 89;
const ITEMS_TOLD = 12;
const ROWING: readonly Key[] = ['forward', 'back', 'left', 'right'];
const BOAT = itemMatcher('boat');

const oneTick = (name: string) => ({
  onFoot: true as const,
  reckon: () => ({ ms: TICK_MS }),
  limitMs: (lag: Lag) => PATIENCE_MS + answerMs(lag),
  needs: () => ({ realSteps: [name] }),
});

export const look = defineStep(
  refine(point, (at) => ({ kind: 'look' as const, at })).describe('Turn the view to the place [x, y, z].'),
  {
    ...oneTick('look'),
    detail: ({ at }) => `[${at.join(', ')}]`,
    *take({ rider, onServer, lane }, { at: [x, y, z] }, { held }) {
      rider.lookAt({ ...onServer([x, z]), y: y + lane.surface });
      yield rider.pilot.keep(held);
    },
  },
);

export const use = defineStep(
  bare('use').describe('Right-click what the rider looks at. With no look before it, the air.'),
  {
    ...oneTick('use'),
    asks: 'here',
    mayBoard: true,
    *take(context, _, { held }) {
      const { rider, ride } = context;
      rider.expectSeat();
      if (!rider.hasLooked) {
        rider.session?.view.useItem();
        yield rider.pilot.keep(held);
        return;
      }
      const clicked = yield* press(context, held, () => rider.session?.view.hands.use());
      // The next step may need the seat. A plugin may refuse it, which is for an expectation to tell.
      if (clicked && BOAT(clicked)) yield* holdUntil([], () => rider.seated, answerMs(ride.identity.lag) + TICK_MS);
    },
  },
);

export const attack = defineStep(bare('attack').describe('Left-click what the rider looks at.'), {
  ...oneTick('attack'),
  asks: 'here',
  *take(context, _, { held }) {
    yield* press(context, held, () => context.rider.session?.view.hands.attack());
  },
});

export const select = defineStep(
  refine(line, (item) => ({ kind: 'select' as const, item })).describe('Take this item into the hand.'),
  {
    ...oneTick('select'),
    detail: ({ item }) => item,
    *take(context, { item }, { held, limitMs }) {
      const isWanted = matcherFor(item, context);
      if (yield* tryUntil(context, held, limitMs, () => context.rider.session?.view.hands.inventory.select(isWanted)))
        return true;
      context.fault('step', `The rider was to select ${item}, and had none after ${wholeSeconds(limitMs)}.`);
      return false;
    },
  },
);

const target = mapping({
  item: line.optional().describe('The first slot that holds this item. boat is any kind of boat.'),
  slot: whole(0, LAST_SLOT).optional().describe('A slot by its number, from 0 at the top left.'),
});

export const click = defineStep(
  refine(target, ({ item, slot }, { refuse }): Extract<Step, { kind: 'click' }> => {
    if (item !== undefined && slot === undefined) return { kind: 'click', item };
    if (item === undefined && slot !== undefined) return { kind: 'click', slot };
    return refuse('Give either an item or a slot, such as { item: feather } or { slot: 4 }.');
  }).describe('Left-click an item or a slot in the open menu.'),
  {
    ...oneTick('click'),
    mayBoard: true,
    detail: (step) => ('item' in step ? step.item : `slot ${step.slot}`),
    *take(context, step, { held, limitMs }) {
      const { rider, fault } = context;
      const inventory = () => rider.session?.view.hands.inventory;
      const isWanted = 'item' in step ? matcherFor(step.item, context) : undefined;
      const clickIfThere = (): boolean => {
        const slot =
          inventory()?.menuItems?.findIndex((name, at) =>
            'slot' in step ? at === step.slot : isWanted?.(name ?? ''),
          ) ?? -1;
        if (slot >= 0) inventory()?.click(slot);
        return slot >= 0;
      };
      rider.expectSeat();
      if (yield* tryUntil(context, held, limitMs, clickIfThere)) return true;
      const wanted = 'item' in step ? step.item : `slot ${step.slot}`;
      fault(
        'step',
        `The rider was to click ${wanted}. After ${wholeSeconds(limitMs)}, ${tellMenu(inventory()?.menuItems)}.`,
      );
      return false;
    },
  },
);

/** Presses a button for one tick. Hands that row can't click, so they first let go for a tick. */
function* press<Result>({ rider, era }: RideContext, held: readonly Key[], act: () => Result): Ticks<Result> {
  if (rider.seated && era.facts.driverMovesBoat && held.some((key) => ROWING.includes(key))) {
    yield held.filter((key) => !ROWING.includes(key));
  }
  const result = act();
  yield rider.pilot.keep(held);
  rider.session?.view.hands.letGo();
  return result;
}

/** An item or a menu may still be on its way. Gives whether `act` succeeded in time. */
function* tryUntil(
  { rider }: RideContext,
  held: readonly Key[],
  limitMs: number,
  act: () => boolean | undefined,
): Ticks<boolean> {
  for (let spentMs = 0; spentMs < limitMs; spentMs += TICK_MS) {
    const done = act();
    yield rider.pilot.keep(held);
    if (done) return true;
  }
  return false;
}

function matcherFor(item: string, { era }: RideContext): (name: string) => boolean {
  // A scenario in code names its item only now.
  SIGNALS.item.check?.({ kind: 'item', pattern: item }, era);
  const isNamed = itemMatcher(item);
  return (name) => name !== '' && isNamed(name);
}

function tellMenu(items: (string | undefined)[] | undefined): string {
  if (!items) return 'no menu was open';
  const names = [...new Set(items.filter(Boolean))];
  const listed = names.slice(0, ITEMS_TOLD).join(', ') + (names.length > ITEMS_TOLD ? ' and more' : '');
  return `the open menu had the slots 0 to ${items.length - 1}, with ${listed || 'nothing'} in them`;
}
