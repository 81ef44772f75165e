import { join } from 'node:path';
import { judge } from '../analysis/judge.js';
import type { RideResult } from '../analysis/types.js';
import { writeRecording } from '../recording/file.js';
import type { Recording } from '../recording/types.js';
import type { ServerInfo } from '../servers/types.js';

export interface Finished {
  result: RideResult;
  server: ServerInfo;
}

/** Judges a ride, and stores its recording in the run's folder. */
export async function keep(recording: Recording, folder: string): Promise<Finished> {
  const result = judge(recording);
  await writeRecording(join(folder, result.recording), recording);
  return { result, server: recording.header.server };
}
