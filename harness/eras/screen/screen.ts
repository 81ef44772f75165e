// The text on a player's screen besides the chat, from the packets of any version.
import minecraftData from 'minecraft-data';
import type { Signal } from '../../model/index.js';
import type { Packet } from '../era.js';
import { Sidebar } from './sidebar.js';

/** The place in a `chat` packet that is above the hotbar. */
export const ABOVE_HOTBAR = 2;
/** What the actions of the one `title` packet show. The third sets times before 1.11, and has no text then. */
const TITLE_ACTIONS = ['title', 'title', 'actionBar'] as const;
const BOSS_BAR_REMOVED = 1;

type Fields = Partial<Record<'text' | 'message' | 'content' | 'title' | 'windowTitle', unknown>> &
  Partial<Record<'action' | 'position' | 'type', number>> & { isActionBar?: boolean; entityUUID?: string };

export class Screen {
  private readonly sidebar: Sidebar;
  private readonly bossBars = new Map<string | undefined, string>();

  /** `read` gives the text of a chat component as it is encoded on the wire. */
  constructor(
    version: string,
    private readonly read: (message: unknown) => string,
    private readonly show: (signal: Signal) => void,
  ) {
    const hasComponents = minecraftData(version).version['>=']('1.13');
    this.sidebar = new Sidebar(hasComponents ? read : String);
  }

  handle(packet: Packet): void {
    const data = packet.data as Fields;
    const show = (kind: Signal['kind'] | undefined, message: unknown): void => {
      if (kind && message !== undefined) this.show({ kind, text: this.read(message) });
    };
    switch (packet.name) {
      case 'title':
        show(TITLE_ACTIONS[data.action ?? 0], data.text);
        break;
      case 'set_title_text':
      case 'set_title_subtitle':
        show('title', data.text);
        break;
      case 'action_bar':
        show('actionBar', data.text);
        break;
      case 'chat':
        if (data.position === ABOVE_HOTBAR) show('actionBar', data.message);
        break;
      case 'system_chat':
        if (data.isActionBar || data.type === ABOVE_HOTBAR) show('actionBar', data.content);
        break;
      case 'open_window':
        show('menu', data.windowTitle);
        break;
      case 'boss_bar':
        this.changeBossBar(data);
        break;
      default:
        this.sidebar.handle(packet);
    }
  }

  /** Call it after each tick's packets. Plugins take a sidebar apart and rebuild it in one tick, which nobody sees. */
  draw(): void {
    for (const line of this.sidebar.newLines()) this.show({ kind: 'sidebar', ...line });
  }

  private changeBossBar({ entityUUID, action, title }: Fields): void {
    if (action === BOSS_BAR_REMOVED) this.bossBars.delete(entityUUID);
    if (title === undefined) return;
    const text = this.read(title);
    if (text !== this.bossBars.get(entityUUID)) this.show({ kind: 'bossBar', text });
    this.bossBars.set(entityUUID, text);
  }
}
