import { join } from 'node:path';
import type { Results } from '../model/index.js';
import { exitStatus } from '../report/exit-status.js';
import { renderTerminal } from '../report/terminal.js';
import { writeReports } from '../report/write.js';
import { readHunt } from '../store/hunt.js';
import { REPORT_FILES } from '../store/names.js';

/** How a command ends: it writes the reports, prints the table and sets the exit status. */
export async function present(folder: string, results: Results, baseline?: Results): Promise<void> {
  const comparison = await writeReports(folder, results, { baseline });
  console.log(
    `${renderTerminal(results, comparison, await readHunt(folder))}\nReport: ${join(folder, REPORT_FILES.html)}`,
  );
  process.exitCode = exitStatus(results, comparison);
}
