import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packTrack, unpackTrack } from '../../harness/report/content/track.js';
import { sketchOf, terrainOf } from '../../harness/report/pack/course.js';
import { thin } from '../../harness/report/pack/frames.js';
import { linesAround } from '../../harness/report/pack/lines.js';
import { replayOf } from '../../harness/report/pack/replay.js';
import { signalsIn } from '../../harness/report/pack/signals.js';
import { recordingOf, ride } from './made-up.js';

test('a packed track is right to half a centimetre however long it is', () => {
  const coordinate = fc.double({ min: -3e7, max: 3e7, noNaN: true });
  const spots = fc.array(fc.option(fc.record({ x: coordinate, z: coordinate })), { size: 'large' });
  const property = fc.property(spots, (path) => {
    const frames = unpackTrack(packTrack(path.map((spot, tick) => ({ seconds: tick / 20, spots: [spot] }))));
    const near = (a, b) => (a && b ? Math.abs(a.x - b.x) < 0.0051 && Math.abs(a.z - b.z) < 0.0051 : a === b);
    return frames.length === path.length && frames.every(({ spots: [spot] }, tick) => near(spot, path[tick]));
  });
  fc.assert(property, { seed: 20 });
});

test('thinning a ride of 30 minutes keeps a peak that lasts one tick, and both ends of a jump', () => {
  const frames = Array.from({ length: 36_000 }, (_, tick) => {
    const z = tick * 0.35 - (tick >= 20_011 ? 9 : 0);
    return {
      seconds: tick / 20,
      spots: [
        { x: 0, z },
        { x: tick === 777 ? 50 : 1, z },
      ],
    };
  });
  const kept = thin(frames);
  expect(kept.length).toBeLessThan(1300);
  expect(kept).toEqual(expect.arrayContaining([0, 777, 20_010, 20_011, 35_999].map((tick) => frames[tick])));
});

test('thinning a race of 10 minutes cuts no corner by over half a block', () => {
  const frames = Array.from({ length: 12_000 }, (_, tick) => {
    const spot = { x: 40 * Math.cos(tick / 20), z: 40 * Math.sin(tick / 20) };
    return { seconds: tick / 20, spots: [spot, spot, null] };
  });
  const kept = thin(frames).map(({ spots: [spot] }) => spot);
  const middles = kept.slice(1).map(({ x, z }, index) => Math.hypot(x + kept[index].x, z + kept[index].z) / 2);
  expect(Math.min(...middles)).toBeGreaterThan(39.5);
  expect(kept.length).toBeLessThan(frames.length / 3);
});

test('a freeze shows as a band and at its true depth, and a steady slow server as neither', () => {
  const recording = recordingOf(ride({ tps: 20 }));
  recording.entries = recording.entries.filter(({ type, t }) => type !== 'held' || t <= 4500 || t >= 7000);
  expect(replayOf(recording, [])).toMatchObject({
    freezes: [[4.5, 7]],
    tps: [
      [0, 20],
      [4.5, 0.4],
      [7, 20],
    ],
  });
  expect(replayOf(recordingOf(ride({ tps: 2 })), [])).toMatchObject({ freezes: [], tps: [[0, 2]] });
});

test('a rare packet near a finding is kept among a stream of moves, and a far one is not', () => {
  const packet = (t, name) => ({ t, type: 'packet', name, text: '' });
  const moves = Array.from({ length: 200 }, (_, tick) => packet(tick * 50, 'move'));
  const recording = recordingOf(ride(), { entries: [...moves, packet(3500, 'teleport'), packet(100, 'attach')] });
  const names = linesAround([{ severity: 'harm', seconds: 5 }], recording).map(([, , text]) => text.trim());
  expect(names).toEqual(['teleport', ...Array(8).fill('move')]);
});

test('air that is cut out of a wall shows the ice beneath it, and block states are no part of a name', () => {
  const course = [
    { block: 'packed_ice', from: [0, -1, 0], to: [9, -1, 9] },
    { block: 'oak_log[axis=x]', from: [0, 0, 0], to: [9, 0, 9] },
    { block: 'air', from: [1, 0, 0], to: [8, 0, 9] },
  ];
  const { header } = recordingOf(ride(), { course, header: { game: { driverMovesBoat: true } } });
  expect(sketchOf(header).patches).toEqual([
    ['ice', 'packed_ice', 0, 0, 10, 10],
    ['solid', 'oak_log', 0, 0, 1, 10],
    ['solid', 'oak_log', 9, 0, 1, 10],
  ]);
});

test('a track that leads down shows its lower ice, with its foundation beneath it and a bridge above', () => {
  const course = [
    { block: 'oak_planks', from: [0, 4, 2], to: [9, 5, 3] },
    { block: 'packed_ice', from: [0, -1, 0], to: [9, -1, 19] },
    { block: 'air', from: [0, -2, 10], to: [9, -1, 19] },
    { block: 'blue_ice', from: [0, -3, 10], to: [9, -3, 19] },
    { block: 'stone', from: [0, -7, 0], to: [9, -4, 19] },
  ];
  const { header } = recordingOf(ride(), { course, header: { game: { driverMovesBoat: true } } });
  expect(sketchOf(header).patches).toEqual([
    ['faint', 'stone', 0, 0, 10, 20],
    ['ice', 'blue_ice', 0, 10, 10, 10],
    ['ice', 'packed_ice', 0, 0, 10, 10],
    ['faint', 'oak_planks', 0, 2, 10, 2],
  ]);
});

test('of a flood of one kind of signal the page keeps both ends, says how many it left out, and keeps other kinds whole', () => {
  const chat = Array.from({ length: 5000 }, (_, t) => ({ t, type: 'signal', kind: 'chat', text: `line ${t}` }));
  const entries = [...chat, { t: 2500, type: 'signal', kind: 'title', text: 'Go' }];
  const texts = signalsIn(recordingOf(ride(), { entries })).map(([, , text]) => text);
  expect(texts).toHaveLength(1002);
  expect(texts.slice(499, 503)).toEqual(['line 499', '… and 4000 more, which are in the recording', 'Go', 'line 4500']);
});

test('neighbouring blocks of terrain are joined, and gaps stay gaps', () => {
  const obstacles = [0, 1, 1, 2, 4].map((x) => ({ name: 'sand', min: [x, 0, 7], max: [x + 1, 1, 8] }));
  expect(terrainOf(recordingOf(ride(), { entries: [{ t: 0, type: 'terrain', obstacles }] }))).toEqual([
    ['solid', 'sand', 0, 7, 3, 1],
    ['solid', 'sand', 4, 7, 1, 1],
  ]);
});
