import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Recording, Results, RideResult } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { recordingPath } from './names.js';
import { readRecording } from './recording.js';

export type Judge = (recording: Recording) => RideResult | Promise<RideResult>;

/** Judges every ride again from its recording, and adds those that a killed run recorded but never listed. */
export async function judgeAgain(folder: string, results: Results, judge: Judge): Promise<Results> {
  const rides: RideResult[] = [];
  for (const { id, recording } of results.rides) rides.push(await judgeStored(folder, id, recording, judge));
  return recover(folder, { ...results, rides }, judge);
}

/** Adds the rides that a killed run recorded but never listed. */
export async function recover(folder: string, results: Results, judge: Judge): Promise<Results> {
  const rides = [...results.rides];
  const unfinished: string[] = [];
  for (const id of results.unfinished) {
    if (existsSync(join(folder, recordingPath(id))))
      rides.push(await judgeStored(folder, id, recordingPath(id), judge));
    else unfinished.push(id);
  }
  return { ...results, rides, unfinished };
}

async function judgeStored(folder: string, id: string, path: string, judge: Judge): Promise<RideResult> {
  const recording = await readRecording(join(folder, path));
  if (recording.header.id !== id) {
    throw new UsageError(`Expected the ride ${id} in ${join(folder, path)}, but it holds ${recording.header.id}.`);
  }
  return { ...(await judge(recording)), recording: path };
}
