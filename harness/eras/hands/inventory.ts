// The player's inventory and the open menu, as the client's tick sees them. Mineflayer's acts as packets arrive.
import type { IndexedData } from 'minecraft-data';
import type { Connection, Packet } from '../wire.js';

/** As minecraft-protocol reads it. Before 1.13 an item has a `blockId`, which is -1 for none. */
export interface WireItem {
  blockId?: number;
  itemId?: number;
}

interface Fields {
  windowId: number;
  stateId?: number;
  items: WireItem[];
  slot: number;
  item: WireItem;
  slotId: number;
  contents: WireItem;
}

interface Menu {
  id: number;
  /** Its own, above the player's. Empty until they have been sent. */
  slots: (WireItem | undefined)[];
}

/** In the window that is the player's own. */
const SLOT = { firstCarried: 9, hotbar: 36, offHand: 45 };
const HOTBAR = 9;
const CARRIED = 36;
const OFF_HAND_INDEX = 40;
const WINDOW = { own: 0, cursor: -1, byIndex: -2 };
const CLICK = { pickUp: 0, swap: 2 };

export class Inventory {
  /** The place in the hotbar that is in the hand. */
  selected = 0;
  private own: (WireItem | undefined)[] = [];
  private menu: Menu | null = null;
  private cursor: WireItem | undefined;
  private readonly stateIds = new Map<number, number>();
  private clicks = 0;

  constructor(
    private readonly data: IndexedData,
    private readonly send: Connection['send'],
  ) {}

  get held(): WireItem | undefined {
    return this.own[SLOT.hotbar + this.selected];
  }

  get inOffHand(): WireItem | undefined {
    return this.own[SLOT.offHand];
  }

  /** The name of what is in each slot of the open menu, and then in those of the player's that it shows. */
  get menuItems(): (string | undefined)[] | undefined {
    const { menu } = this;
    if (!menu || menu.slots.length === 0) return undefined;
    return [...menu.slots, ...this.own.slice(SLOT.firstCarried, SLOT.offHand)].map((item) => this.nameOf(item));
  }

  nameOf(item: WireItem | undefined): string | undefined {
    const id = item?.itemId ?? item?.blockId ?? -1;
    return id > 0 ? (this.data.items[id] ?? this.data.blocks[id])?.name : undefined;
  }

  handle({ name, data }: Packet): void {
    const fields = data as Fields;
    if (name === 'window_items' || name === 'set_slot') this.stateIds.set(fields.windowId, fields.stateId ?? 0);
    if (name === 'window_items') this.fill(fields);
    else if (name === 'set_slot') this.put(fields.windowId, fields.slot, fields.item);
    else if (name === 'set_player_inventory') this.put(WINDOW.byIndex, fields.slotId, fields.contents);
    else if (name === 'held_item_slot') this.selected = fields.slot;
    else if (name === 'open_window') this.menu = { id: fields.windowId, slots: [] };
    else if (name === 'close_window' || name === 'respawn') [this.menu, this.cursor] = [null, undefined];
  }

  /** For what something else sends in the player's name. */
  overhear({ name, data }: Packet): void {
    if (name === 'held_item_slot') this.selected = (data as Fields).slotId;
    else if (name === 'close_window') [this.menu, this.cursor] = [null, undefined];
  }

  closeMenu(): void {
    if (this.menu) this.tell('close_window', { windowId: this.menu.id });
  }

  /** Gives whether there was such an item. One that is not in the hotbar changes places with what is in the hand. */
  select(isWanted: (name: string) => boolean): boolean {
    const hand = SLOT.hotbar + this.selected;
    const from = (first: number, count: number): number[] => Array.from({ length: count }, (_, index) => first + index);
    const slots = [hand, ...from(SLOT.hotbar, HOTBAR), ...from(SLOT.firstCarried, CARRIED - HOTBAR), SLOT.offHand];
    const slot = slots.find((each) => isWanted(this.nameOf(this.own[each]) ?? ''));
    if (slot === undefined) return false;
    this.closeMenu();
    if (slot === hand) return true;
    if (slot >= SLOT.hotbar && slot < SLOT.offHand) this.tell('held_item_slot', { slotId: slot - SLOT.hotbar });
    else {
      this.sendClick(WINDOW.own, slot, CLICK.swap, this.selected);
      [this.own[slot], this.own[hand]] = [this.own[hand], this.own[slot]];
      this.tell('close_window', { windowId: WINDOW.own });
    }
    return true;
  }

  /** A left click in the open menu. */
  click(slot: number): void {
    const { menu, cursor } = this;
    if (!menu) return;
    const item = menu.slots[slot] ?? this.own[slot - menu.slots.length + SLOT.firstCarried];
    this.sendClick(menu.id, slot, CLICK.pickUp, 0, item);
    // A server that confirms clicks says nothing more of one that it took. A later one tells what came of it.
    if (!this.data.supportFeature('transactionPacketExists')) return;
    this.put(menu.id, slot, cursor);
    this.cursor = item;
  }

  private sendClick(windowId: number, slot: number, mode: number, mouseButton: number, item?: WireItem): void {
    const nothing = { blockId: -1, itemId: -1, present: false, itemCount: 0 };
    const cursorItem = 'HashedSlot' in this.data.protocol.types ? undefined : nothing;
    const byVersion = { action: ++this.clicks, item: item ?? nothing, stateId: this.stateIds.get(windowId) ?? 0 };
    this.send('window_click', { windowId, slot, mouseButton, mode, changedSlots: [], cursorItem, ...byVersion });
  }

  private tell(name: string, data: object): void {
    this.send(name, data);
    this.overhear({ name, data });
  }

  private fill({ windowId, items }: Fields): void {
    if (windowId === WINDOW.own) this.own = [...items];
    else if (this.menu?.id === windowId) {
      this.menu.slots = items.slice(0, items.length > CARRIED ? -CARRIED : undefined);
      for (const [slot, item] of items.entries()) this.put(windowId, slot, item);
    }
  }

  private put(windowId: number, slot: number, item: WireItem | undefined): void {
    const { menu, own } = this;
    if (windowId === WINDOW.own) own[slot] = item;
    else if (windowId === WINDOW.cursor) this.cursor = item;
    else if (windowId === WINDOW.byIndex) {
      if (slot === OFF_HAND_INDEX) own[SLOT.offHand] = item;
      else if (slot < CARRIED) own[slot < HOTBAR ? SLOT.hotbar + slot : slot] = item;
    } else if (menu?.id !== windowId || menu.slots.length === 0) return;
    else if (slot < menu.slots.length) menu.slots[slot] = item;
    else own[slot - menu.slots.length + SLOT.firstCarried] = item;
  }
}
