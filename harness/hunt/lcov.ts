// Writes coverage in LCOV's format, which genhtml, IDEs and services such as Codecov read.
import { glob } from 'tinyglobby';
import type { CoverageSum, CoveredLine } from './coverage.js';

/** `sums` are by the plugins' names. A source file is named by its path in the project, where just one fits. */
export async function lcovOf(sums: Map<string, CoverageSum>, cwd: string): Promise<string> {
  const sources = await glob('**/src/**/*.{java,kt}', { cwd, ignore: ['**/node_modules', '**/src/test'] });
  const records = [...sums].flatMap(([plugin, sum]) =>
    [...sum.files()].flatMap(([file, lines]) => {
      const [found = file, another] = sources.filter((path) => path.endsWith(`/${file}`));
      const path = (another ? file : found).replace(/\p{Cc}/gu, '_');
      // A class with no line numbers has only line 0, which the format lacks.
      return [
        `TN:${plugin.replace(/\W/g, '_')}`,
        `SF:${path}`,
        ...figuresOf(lines.filter(({ line }) => line > 0)),
        'end_of_record',
      ];
    }),
  );
  return `${records.join('\n')}\n`;
}

function figuresOf(lines: CoveredLine[]): string[] {
  const outcomes = lines.flatMap(({ decisions }) => decisions.flat());
  return [
    ...lines.flatMap(({ line, rides, decisions }) =>
      decisions.flatMap((all, block) =>
        all.map((taken, branch) => `BRDA:${line},${block},${branch},${rides > 0 ? taken : '-'}`),
      ),
    ),
    `BRF:${outcomes.length}`,
    `BRH:${outcomes.filter((rides) => rides > 0).length}`,
    ...lines.map(({ line, rides }) => `DA:${line},${rides}`),
    `LF:${lines.length}`,
    `LH:${lines.filter(({ rides }) => rides > 0).length}`,
  ];
}
