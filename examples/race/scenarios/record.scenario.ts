import assert from 'node:assert';
import { defineScenario } from 'wakeline';

export default defineScenario({
  description: 'A lap is timed to within a tick, and is kept as the record.',
  minecraft: '>=1.13',
  course: {
    schematic: { file: '../circuit.schem', at: [-147, -1, -47] },
    lines: { start: [[-6, 2], [6, 2]] },
  },
  lag: [{ tps: 20 }, { latency: '200ms' }],
  async ride({ rider }) {
    await rider.say('/race start');
    await rider.until({ title: 'Go!' });
    await rider.drive({ through: [[-30, 62], [-135, 0], [0, 2]] });

    const [start, end] = [await rider.until({ line: 'start' }), await rider.until({ line: 'start' })];
    const told = Number((await rider.until({ chat: 'Lap took' })).text.replace(/\D/g, ''));
    assert(Math.abs(told - (end.t - start.t)) <= 50, `Told ${told} ms, but it took ${end.t - start.t}`);

    await rider.reconnect();
    await rider.say('/race record');
    await rider.until({ chat: `Your record is ${told} ms`, within: '5s' });
  },
});
