import assert from 'node:assert';
import { once } from 'node:events';
import { defineScenario } from 'wakeline';

export default defineScenario({
  description: 'A race that is started from the menu is timed from "Go!".',
  lag: [{ tps: 20 }, { tps: 10 }],
  async ride({ rider }) {
    const opened = once(rider.bot, 'windowOpen');
    await rider.say('/race');
    const [menu] = await opened;
    const feather = menu.findContainerItem('feather');
    // The plugin cancels the click, which servers before 1.17 tell the bot as a refusal.
    await rider.bot.clickWindow(feather.slot, 0, 0).catch(() => {});

    const go = await rider.until({ title: 'Go!' });
    await rider.forward('1s');
    const end = await rider.until({ chat: /Finished|False start/ });
    assert(end.text.startsWith('Finished'), `Told "${end.text}"`);
    const claimedMs = Number(end.text.replace(/\D/g, ''));
    assert(Math.abs(claimedMs - (end.t - go.t)) < 500, `${end.text}, but it took ${end.t - go.t} ms`);
  },
});
