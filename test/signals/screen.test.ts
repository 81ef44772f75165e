// What a player is shown, from packets that have been through each version's own encoding.
import minecraft from 'minecraft-protocol';
import { expect, test } from 'vitest';
import { Screen } from '../../harness/eras/index.js';
import { signalText } from '../../harness/model/index.js';
import { plainText } from '../../harness/rider/chat.js';

function screenOf(version) {
  const shown = [];
  const screen = new Screen(
    version,
    (message) => plainText(message, version),
    (signal) => shown.push(`${signal.kind}: ${signalText(signal)}`),
  );
  const writer = minecraft.createSerializer({ state: 'play', isServer: true, version });
  const reader = minecraft.createDeserializer({ state: 'play', version });
  return (...packets) => {
    for (const [name, params] of packets) {
      const { data } = reader.parsePacketBuffer(writer.createPacketBuffer({ name, params }));
      screen.handle({ name, data: data.params });
    }
    screen.draw();
    return shown.splice(0);
  };
}

const json = (text) => JSON.stringify({ text });

test('1.8: a sidebar gives only the lines that are new after each tick', () => {
  const tick = screenOf('1.8.8');
  const score = (itemName, value) => ['scoreboard_score', { itemName, action: 0, scoreName: 'race', value }];
  const remove = (itemName) => ['scoreboard_score', { itemName, action: 1, scoreName: '' }];
  expect(
    tick(['scoreboard_objective', { name: 'race', action: 0, displayText: 'Race', type: 'integer' }], score('Lap', 1)),
  ).toEqual([]);
  expect(tick(['scoreboard_display_objective', { position: 1, name: 'race' }])).toEqual([
    'sidebar: Race',
    'sidebar: Lap 1',
  ]);
  expect(tick(remove('Lap'), score('Lap', 1), score('Gone', 3), remove('Gone'), score('#hidden', 5))).toEqual([]);
  expect(tick(score('Lap', 2))).toEqual(['sidebar: Lap 2']);
});

test('1.12: titles, the action bar by both of its packets, and a boss bar whose title changes', () => {
  const tick = screenOf('1.12.2');
  const entityUUID = '00000000-0000-0000-0000-000000000001';
  expect(
    tick(
      ['title', { action: 1, text: json('Small') }],
      ['title', { action: 2, text: json('Speed 7') }],
      ['title', { action: 3, fadeIn: 1, stay: 1, fadeOut: 1 }],
      ['chat', { message: json('Speed 8'), position: 2 }],
      ['boss_bar', { entityUUID, action: 0, title: json('Lap 1'), health: 1, color: 0, dividers: 0, flags: 0 }],
      ['boss_bar', { entityUUID, action: 2, health: 0.5 }],
      ['boss_bar', { entityUUID, action: 3, title: json('Lap 1') }],
      ['boss_bar', { entityUUID, action: 3, title: json('Lap 2') }],
    ),
  ).toEqual(['title: Small', 'actionBar: Speed 7', 'actionBar: Speed 8', 'bossBar: Lap 1', 'bossBar: Lap 2']);
});

test('1.21.4: a line has its own name, and may have no number', () => {
  const tick = screenOf('1.21.4');
  const nbt = (value) => ({ type: 'string', value });
  const line = { itemName: 'a', scoreName: 'race', value: 4, display_name: nbt('Best: 41 s') };
  expect(
    tick(
      ['scoreboard_objective', { name: 'race', action: 0, displayText: nbt('Race'), type: 0, number_format: 0 }],
      ['scoreboard_display_objective', { position: 1, name: 'race' }],
      ['scoreboard_score', line],
    ),
  ).toEqual(['sidebar: Race', 'sidebar: Best: 41 s']);
  expect(tick(['reset_score', { entity_name: 'a' }])).toEqual([]);
  expect(tick(['scoreboard_score', line])).toEqual(['sidebar: Best: 41 s']);
});
