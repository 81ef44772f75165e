import assert from 'node:assert';
import { once } from 'node:events';
import { defineScenario } from 'wakeline';

export default defineScenario({
  description: 'A race that is started from the menu begins at "Go!".',
  lag: [{ tps: 20 }, { tps: 10 }],
  async ride({ rider }) {
    const opened = once(rider.bot, 'windowOpen');
    await rider.say('/race');
    const [menu] = await opened;
    const feather = menu.findContainerItem('feather');
    // The plugin cancels the click, which servers before 1.17 tell the bot as a refusal.
    await rider.bot.clickWindow(feather.slot, 0, 0).catch(() => {});

    await rider.until({ title: 'Go!' });
    await rider.forward('1s');
    const { text } = await rider.until({ chat: /Lap 1|False start/ });
    assert(text.startsWith('Lap 1'), `Told "${text}"`);
  },
});
