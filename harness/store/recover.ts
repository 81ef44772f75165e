import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Recording, Results, RideResult } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { recordingPath } from './names.js';
import { readRecording } from './recording.js';
import { LagParts } from './shared-lags.js';

export type Judge = (recording: Recording) => RideResult | Promise<RideResult>;

/** Judges every ride again from its recording, and adds those that a killed run recorded but never listed. */
export async function judgeAgain(folder: string, results: Results, judge: Judge): Promise<Results> {
  const rides: RideResult[] = [];
  for (const { id, recording, lag } of results.rides) {
    rides.push({ ...(await judge(await readRide(folder, id, recording))), recording, lag });
  }
  return recover(folder, { ...results, rides }, judge);
}

/** Adds the rides that a killed run recorded but never listed. */
export async function recover(folder: string, results: Results, judge: Judge): Promise<Results> {
  const rides = [...results.rides];
  const unfinished: string[] = [];
  const lags = new LagParts();
  for (const id of results.unfinished) {
    if (existsSync(join(folder, recordingPath(id)))) {
      const ride = await judge(await readRide(folder, id, recordingPath(id)));
      rides.push({ ...ride, lag: lags.share(ride.lag) });
    } else unfinished.push(id);
  }
  return { ...results, rides, unfinished };
}

export async function readRide(folder: string, id: string, path: string): Promise<Recording> {
  const recording = await readRecording(join(folder, path));
  if (recording.header.id !== id) {
    throw new UsageError(`Expected the ride ${id} in ${join(folder, path)}, but it holds ${recording.header.id}.`);
  }
  return recording;
}
