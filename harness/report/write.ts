import { join } from 'node:path';
import { compare, refuseEmptyComparison } from '../analysis/compare/compare.js';
import type { Comparison, Results } from '../model/index.js';
import { readHunt } from '../store/hunt.js';
import { REPORT_FILES, RESULTS_FILE } from '../store/names.js';
import { refuseForeignReports } from '../store/own-files.js';
import { readResults, runFolderOf, writeResults } from '../store/results.js';
import { noteWritten, setEditedAside } from '../store/written.js';
import { writeAtomically } from '../support/files.js';
import { renderHtml } from './html.js';
import { renderJunit } from './junit.js';
import { renderMarkdown } from './markdown.js';

export interface ReportOptions {
  /** An earlier run: its folder, or its results if they had to be read before this run took their place. */
  baseline?: string | Results;
}

/** Writes results.json and the three reports. If no rides match in a comparison, it says so after writing them. */
export async function writeReports(
  folder: string,
  results: Results,
  { baseline }: ReportOptions = {},
): Promise<Comparison | undefined> {
  await setEditedAside(folder, [RESULTS_FILE]);
  await writeResults(folder, results);
  await noteWritten(folder, [RESULTS_FILE]);
  await refuseForeignReports(folder);
  await setEditedAside(folder, Object.values(REPORT_FILES));
  const base = typeof baseline === 'string' ? await readResults(runFolderOf(baseline)) : baseline;
  const comparison = compare(results, base);
  const hunt = await readHunt(folder);
  await writeAtomically(join(folder, REPORT_FILES.markdown), renderMarkdown(results, comparison, hunt));
  await writeAtomically(join(folder, REPORT_FILES.junit), renderJunit(results, comparison, hunt));
  await writeAtomically(join(folder, REPORT_FILES.html), await renderHtml(folder, results, comparison, hunt));
  await noteWritten(folder, Object.values(REPORT_FILES));
  refuseEmptyComparison(results, comparison);
  return comparison;
}
