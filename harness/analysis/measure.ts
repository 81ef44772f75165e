// All the readings of one rider's ride.
import { type Finding, METRIC_NAMES, type Metrics, type Recording } from '../model/index.js';
import { readBreaks } from './breaks.js';
import { readDivergence } from './divergence.js';
import { readDriving } from './driving.js';
import { readExits } from './exits.js';
import { type Instruments, readInstruments } from './instruments.js';
import { readItems } from './items.js';
import { readJumps } from './jumps.js';
import { readNoBoat, readSeat } from './seat.js';
import { readShots } from './shots.js';
import { type Timeline, timelineOf } from './timeline.js';
import { readTouches } from './touches.js';
import { readUnmodelled, type Unmodelled } from './unmodelled.js';
import { readWalking } from './walking.js';

const METRIC_SCALE = 1000;

export interface Measurement {
  timeline: Timeline;
  instruments: Instruments;
  unmodelled: Unmodelled;
  /** Whether the first step was reached. */
  rode: boolean;
  metrics: Metrics;
  findings: Finding[];
}

export function measure(recording: Recording): Measurement {
  const timeline = timelineOf(recording);
  const instruments = readInstruments(timeline);
  const readings = timeline.hadNoBoat
    ? [readNoBoat(timeline), readWalking(timeline), readItems(recording), instruments]
    : [
        readDivergence(timeline),
        readJumps(timeline),
        readBreaks(timeline),
        readExits(timeline),
        readWalking(timeline),
        readSeat(timeline),
        readDriving(timeline),
        readTouches(timeline),
        readShots(recording),
        readItems(recording),
        instruments,
      ];
  const measured: Metrics = Object.assign({}, ...readings.map((each) => each.metrics));
  const rode = timeline.moments.length > 0;
  const metrics = Object.fromEntries(
    METRIC_NAMES.map((name) => [name, rode ? round(measured[name] ?? null) : null]),
  ) as Metrics;
  const findings = readings.flatMap((each) => each.findings);
  return { timeline, instruments, unmodelled: readUnmodelled(recording), rode, metrics, findings };
}

/** Of a rider besides the first. What is about the server alone is the first rider's to tell. */
export function measureOther(name: string, recording: Recording): Measurement & { name: string } {
  const { findings, instruments, unmodelled, ...rest } = measure(recording);
  const named = (finding: Finding): Finding => ({ ...finding, rider: name, message: `${name}: ${finding.message}` });
  return {
    ...rest,
    name,
    instruments: { ...instruments, doubts: instruments.doubts.map(named) },
    unmodelled: { ...unmodelled, doubts: unmodelled.doubts.map(named) },
    findings: findings.filter((each) => !instruments.findings.includes(each)).map(named),
  };
}

export function round(value: number | null): number | null {
  return value === null ? null : Math.round(value * METRIC_SCALE) / METRIC_SCALE + 0;
}
