import { findingAt } from './phrases.js';
import type { Moment, Reading, Timeline } from './timeline.js';

/** A boat that scrapes along a wall is not stopped in every tick. A contact ends after so many without. */
const CLEAR_TICKS = 5;
const TOUCHES_TOLD = 5;

export function readTouches({ recording: { header, entries }, span }: Timeline): Reading<'wallTouches'> {
  if (!header.notesTouches) return { metrics: { wallTouches: null }, findings: [] };
  const touches = span.filter(
    ({ shown }, index) =>
      shown.touched && !span.slice(Math.max(0, index - CLEAR_TICKS), index).some((each) => each.shown.touched),
  );
  // Many a ride is meant to end at a wall.
  const matters =
    entries.some((entry) => entry.type === 'step' && entry.text.startsWith('drive')) ||
    header.scenario.expect.some(({ atMost }) => 'wallTouches' in atMost);
  const tell = ({ t, shown }: Moment) =>
    findingAt(t, 'wall-touch', 'note', `the rider's boat touched ${shown.touched}.`, { shown: shown.boat });
  return {
    metrics: { wallTouches: touches.length },
    findings: matters ? touches.slice(0, TOUCHES_TOLD).map(tell) : [],
  };
}
