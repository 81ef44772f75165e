// The lines that make a build ride its own jar, and their place in its file.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { messageOf, RunError, UsageError } from '../../support/errors.js';
import { statementsOf } from './gradle-script.js';
import { type Module, textOf } from './module.js';
import { elementsAt, parsePom, pluginsNamed, textAt } from './pom.js';

export interface Hook {
  file: string;
  /** Whether the file has them already. */
  isThere: boolean;
  /** In words, such as `at the end of build.gradle`. */
  place: string;
  lines: string[];
  /** What is typed after the tool's name to build and ride. */
  goal: string;
  /** Where the results are then, in JUnit's format. */
  results: string;
}

/** Not through npx, which Windows can't start as a program, and which would look in the registry for a missing package. */
const WAKELINE = ['node_modules/wakeline/bin/wakeline.js', 'run', '--junit'];
const EXEC_PLUGIN = 'exec-maven-plugin';
const UTF8_MARK = '\xEF\xBB\xBF';

export function hookOf(cwd: string, module: Module): Hook {
  return (module.buildFile.endsWith('.xml') ? mavenHook : gradleHook)(textOf(cwd, module.buildFile), module);
}

function gradleHook(script: string, { buildFile: file, folder, goals }: Module): Hook {
  const results = `${folder}build/test-results/wakeline/TEST-wakeline.xml`;
  const words = (all: string[]): string => all.map((word) => JSON.stringify(word).replaceAll('$', '\\$')).join(', ');
  return {
    file,
    isThere: statementsOf(script).some(({ text }) => /^(tasks?\b.*|val )\bwakeline\b/.test(text)),
    place: `at the end of ${file}`,
    lines: [
      file.endsWith('.kts') ? 'tasks.register<Exec>("wakeline") {' : 'tasks.register("wakeline", Exec) {',
      '    group = "verification"',
      '    description = "Builds the plugin, and rides its scenarios."',
      `    dependsOn(${words(goals.map((task) => task.replace(/\bbuild$/, 'assemble')))})`,
      '    workingDir = rootDir',
      `    commandLine(${words(['node', ...WAKELINE, results])})`,
      '}',
    ],
    goal: 'wakeline',
    results,
  };
}

function mavenHook(pom: string, { buildFile: file, folder }: Module): Hook {
  const results = `${folder}target/failsafe-reports/TEST-wakeline.xml`;
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const execution = within('execution', [
    '<id>wakeline</id>',
    '<phase>verify</phase>',
    '<goals><goal>exec</goal></goals>',
    ...within('configuration', [
      '<executable>node</executable>',
      `<workingDirectory>\${project.basedir}${'/..'.repeat(folder.split('/').length - 1)}</workingDirectory>`,
      ...within(
        'arguments',
        [...WAKELINE, results].map((word) => `<argument>${escaped(word)}</argument>`),
      ),
    ]),
  ]);
  const project = parsePom(pom.trim(), file);
  const { parent, missing } = placeIn(project);
  const names = [
    '<groupId>org.codehaus.mojo</groupId>',
    `<artifactId>${EXEC_PLUGIN}</artifactId>`,
    '<version>3.5.0</version>',
  ];
  const executions = elementsAt(pluginsNamed([project], EXEC_PLUGIN), 'executions/execution');
  return {
    file,
    isThere: executions.some((each) => textAt([each], 'id') === 'wakeline'),
    place: `in ${file}, at the end of ${missing.includes('plugin') ? `<${parent.name}>` : `the <${parent.name}> of ${EXEC_PLUGIN}`}`,
    lines: missing.reduceRight(
      (lines, name) => within(name, name === 'plugin' ? names.concat(lines) : lines),
      execution,
    ),
    goal: 'verify',
    results,
  };
}

/** The deepest element on the way to the execution that the POM has, and those that it lacks. */
function placeIn(project: XmlElement): { parent: XmlElement; missing: string[] } {
  const way = ['build', 'plugins', 'plugin', 'executions'];
  let parent = project;
  for (const [index, name] of way.entries()) {
    const [next] = name === 'plugin' ? pluginsNamed([project], EXEC_PLUGIN) : elementsAt([parent], name);
    if (!next) return { parent, missing: way.slice(index) };
    parent = next;
  }
  return { parent, missing: [] };
}

function within(name: string, lines: string[]): string[] {
  return [`<${name}>`, ...lines.map((line) => `    ${line}`), `</${name}>`];
}

/** Every byte that was there stays, whatever the file's encoding. The new lines take its line ends and its indent. */
export async function addHook(cwd: string, { file, lines }: Hook): Promise<void> {
  const path = join(cwd, file);
  const old = await readFile(path, 'latin1').catch(() => '');
  if (old.includes('\0')) throw new UsageError(`${file} is in UTF-16. Save it as UTF-8, or add the lines yourself.`);
  const end = old.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^(\t| {2,4})(?=[\w<])/m.exec(old)?.[1] ?? '    ';
  const own = lines.map((line) => Buffer.from(line.replace(/ {4}/g, unit)).toString('latin1'));
  const text = file.endsWith('.xml')
    ? inserted(old, file, own, end, unit)
    : [...(old ? [old.endsWith('\n') ? old : old + end] : []), ...own, ''].join(end);
  await writeFile(path, text, 'latin1').catch((error: unknown) => {
    throw new RunError(`Could not write ${file}: ${messageOf(error)}.`, { cause: error });
  });
}

function inserted(pom: string, file: string, lines: string[], end: string, unit: string): string {
  const skipped = new RegExp(`^(${UTF8_MARK})?\\s*`).exec(pom)?.[0].length ?? 0;
  const { parent } = placeIn(parsePom(pom.slice(skipped), file));
  const [before, element, after] = [
    pom.slice(0, skipped + parent.start),
    pom.slice(skipped + parent.start, skipped + parent.end),
    pom.slice(skipped + parent.end),
  ];
  const indent = /[ \t]*/.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0] ?? '';
  const open = element.endsWith('/>') ? `${element.slice(0, -2)}>` : element.slice(0, element.lastIndexOf('</'));
  const added = [
    open.replace(/(\r?\n)?[ \t]*$/, ''),
    ...lines.map((line) => indent + unit + line),
    `${indent}</${parent.name}>`,
  ];
  return before + added.join(end) + after;
}
