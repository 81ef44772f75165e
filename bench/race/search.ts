// Spends so much processor time on the beam search for one circuit.
import { BeamSearch, LAPS } from './beam.js';
import type { Circuit } from './circuits.js';
import { rideLetters } from './track.js';

const SCOUT_WIDTH = 1500;
const WIDEST = 600_000;

export interface Found {
  cpuSeconds: number;
  /** The mean of the wide search. */
  width: number;
  /** A letter for each tick. */
  keys: string;
}

/** A narrow search tells how many ticks the laps take. The wide one then shares the time that is left among them. */
export function search(circuit: Circuit, ice: string, seconds: number): Found {
  const began = cpuSeconds();
  const beam = new BeamSearch(circuit, ice);
  const scouted = beam.run(SCOUT_WIDTH);
  if (!scouted) throw new Error('Every boat of the search crashed.');
  const widths: number[] = [];
  const wideBegan = cpuSeconds();
  let ridden = 0;
  const wide = beam.run(Math.min(WIDEST, seconds * 1000), (tick, boats) => {
    ridden += boats;
    widths.push(boats);
    const secondsABoat = (cpuSeconds() - wideBegan) / ridden;
    const stepsLeft = Math.max(1, ((scouted.length - tick) * widths.length) / tick);
    return Math.max(SCOUT_WIDTH, Math.floor((began + seconds - cpuSeconds()) / stepsLeft / secondsABoat));
  });
  const timeOf = (keys: string): number => {
    const { seconds: laps, touchingTicks } = rideLetters(circuit, ice, LAPS, keys);
    if (laps.length < LAPS || touchingTicks > 0) throw new Error("The search's physics are no longer the rider's.");
    return laps.reduce((sum, lap) => sum + lap);
  };
  return {
    cpuSeconds: Math.round(cpuSeconds() - began),
    width: Math.round(ridden / widths.length),
    keys: wide && timeOf(wide) < timeOf(scouted) ? wide : scouted,
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
