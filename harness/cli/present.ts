import { join } from 'node:path';
import type { Results } from '../model/index.js';
import { exitStatus, huntStatus } from '../report/exit-status.js';
import { readExcerpts, renderTerminal } from '../report/terminal.js';
import { writeReports } from '../report/write.js';
import { readHunt } from '../store/hunt.js';
import { REPORT_FILES } from '../store/names.js';

/** How a command ends: it writes the reports, prints the table and sets the exit status. */
export async function present(folder: string, results: Results, baseline?: Results): Promise<void> {
  const comparison = await writeReports(folder, results, { baseline });
  const hunt = await readHunt(folder);
  const excerpts = await readExcerpts(folder, results, comparison);
  console.log(`${renderTerminal(results, comparison, hunt, excerpts)}\nReport: ${join(folder, REPORT_FILES.html)}`);
  // The few rides that a hunt keeps may all have passed, however it ended.
  process.exitCode = (hunt && huntStatus(hunt)) || exitStatus(results, comparison);
}
