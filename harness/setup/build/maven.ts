// The modules of a Maven build. Its effective POM and its own files have one shape, so one reader serves both.
import { posix, resolve } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { ask } from './ask.js';
import { folderIn, gameVersionIn, javaReleaseIn, type Module, pathIn, SERVER_API, textOf } from './module.js';
import { elementsAt, parsePom, pluginsNamed, textAt } from './pom.js';

interface Pom {
  file: string;
  /** Its active profiles and itself, and then the same of each parent. The first to say a thing is right. */
  layers: XmlElement[];
  own: XmlElement;
  doubt?: string;
}

const EFFECTIVE_POM = 'org.apache.maven.plugins:maven-help-plugin:3.4.0:effective-pom';
const MOST_DEPTH = 10;

export async function askMaven(cwd: string, offline: boolean): Promise<Module[]> {
  const written = pomsFrom(cwd, 'pom.xml');
  const text = await ask(cwd, {
    wrapper: 'mvnw',
    program: 'mvn',
    args: ({ answer }) => [
      '--batch-mode',
      '--quiet',
      ...(offline ? ['--offline'] : []),
      EFFECTIVE_POM,
      `-Doutput=${answer}`,
    ],
    complaint: /\[(?:ERROR|FATAL)\] +(?!.*Some problems were|The build could not)(\w.*)/,
  });
  const root = parsePom(text, 'The effective POM');
  const poms = (root.name === 'projects' ? elementsAt([root], 'project') : [root]).flatMap((own): Pom[] => {
    const file = written.find((pom) => filledIn(pom, 'artifactId') === textAt([own], 'artifactId'))?.file;
    return file ? [{ file, own, layers: [own] }] : [];
  });
  return modulesOf(cwd, poms.length > 0 ? poms : written);
}

export function readMaven(cwd: string): Module[] {
  return modulesOf(cwd, pomsFrom(cwd, 'pom.xml'));
}

function pomsFrom(cwd: string, file: string, seen = new Set<string>()): Pom[] {
  const pom = seen.has(file) ? undefined : readPom(cwd, file);
  if (!pom) return [];
  seen.add(file);
  const names = elementsAt([pom.own, ...elementsAt([pom.own], 'profiles/profile')], 'modules/module');
  return [pom, ...names.flatMap(({ text }) => pomsFrom(cwd, pomBeside(file, text), seen))];
}

function readPom(cwd: string, file: string, depth = 0): Pom | undefined {
  const text = textOf(cwd, file).trim();
  if (!text || depth > MOST_DEPTH) return undefined;
  const own = parsePom(text, file);
  const profiles = elementsAt([own], 'profiles/profile');
  const active = profiles.filter((each) => textAt([each], 'activation/activeByDefault') === 'true');
  const unsure = profiles.some(
    (each) =>
      !active.includes(each) && elementsAt([each], 'activation/*').some(({ name }) => name !== 'activeByDefault'),
  );
  const parentName = textAt([own], 'parent/artifactId');
  const found = parentName && readPom(cwd, pomBeside(file, textAt([own], 'parent/relativePath') ?? '..'), depth + 1);
  const parent = found && textAt([found.own], 'artifactId') === parentName ? found : undefined;
  const doubt = parentName && !parent ? `its parent POM, ${parentName}, is not in this project` : parent?.doubt;
  return {
    file,
    own,
    layers: [...active, own, ...(parent?.layers ?? [])],
    doubt: doubt ?? (unsure ? `a profile of ${file} may be active` : undefined),
  };
}

function pomBeside(file: string, path: string): string {
  const place = posix.join(posix.dirname(file), path.trim().replaceAll('\\', '/'));
  return place.endsWith('.xml') ? place : posix.join(place, 'pom.xml');
}

function filledIn(pom: Pom, path: string, from = pom.layers): string | undefined {
  const text = textAt(from, path);
  return text === undefined ? undefined : fill(pom, text);
}

/** A property that no file gives becomes a `*`. */
function fill(pom: Pom, text: string, depth = 0): string {
  return text.replace(/\$\{([^}]*)\}/g, (_, name: string) => {
    const value = depth < MOST_DEPTH ? propertyOf(pom, name) : undefined;
    return value === undefined ? '*' : fill(pom, value, depth + 1);
  });
}

function propertyOf({ own, layers }: Pom, name: string): string | undefined {
  const field = name.replace(/^(project|pom)\./, '');
  const known = new Map([
    ['basedir', '.'],
    ['name', textAt([own], 'name') ?? textAt([own], 'artifactId')],
    ['version', textAt([own], 'version') ?? textAt([own], 'parent/version')],
    ['build.directory', textAt(layers, 'build/directory') ?? 'target'],
    ['build.finalName', textAt(layers, 'build/finalName') ?? `\${project.artifactId}-\${project.version}`],
  ]);
  return textAt(layers, `properties/${name}`) ?? known.get(field) ?? textAt([own], field.replaceAll('.', '/'));
}

function modulesOf(cwd: string, poms: Pom[]): Module[] {
  const folderOf = (pom: Pom): string => folderIn(cwd, resolve(cwd, pom.file, '..'));
  const built = poms.filter(({ own }) => textAt([own], 'packaging') !== 'pom');
  return built.map((pom) => {
    const folder = folderOf(pom);
    const dependencies = dependenciesOf(pom);
    const api = dependencies.find(({ id, scope }) => SERVER_API.test(id) && scope !== 'test');
    const packed = dependencies
      .filter(({ scope }) => ['compile', 'runtime'].includes(scope))
      .map(({ id }) => id.split(':')[1]);
    const { jars, isFat } = jarsOf(pom);
    const [jar = '', ...otherJars] = jars.map((path) => pathIn(cwd, resolve(cwd, folder, path)));
    const compiler = settingOf(pom, 'maven-compiler-plugin');
    const levels = ['release', 'target', 'source'].flatMap((name) => [
      compiler(name),
      filledIn(pom, `properties/maven.compiler.${name}`),
    ]);
    return {
      folder,
      buildFile: pom.file,
      resources: elementsAt(pom.layers, 'build/resources/resource/directory').map(({ text }) =>
        folderIn(cwd, resolve(cwd, folder, fill(pom, text.trim()))),
      ),
      jar,
      otherJars,
      version: fill(pom, `\${project.version}`),
      jarDoubt: pom.doubt,
      goals: ['package'],
      packs: isFat ? built.filter((other) => packed.includes(filledIn(other, 'artifactId'))).map(folderOf) : [],
      hasApi: api !== undefined,
      api: gameVersionIn(api?.version),
      release: levels.map(javaReleaseIn).find(Boolean),
    };
  });
}

function dependenciesOf(pom: Pom): { id: string; version?: string; scope: string }[] {
  const idOf = (each: XmlElement): string =>
    ['groupId', 'artifactId'].map((part) => filledIn(pom, part, [each])).join(':');
  const managed = elementsAt(pom.layers, 'dependencyManagement/dependencies/dependency');
  return elementsAt(pom.layers, 'dependencies/dependency').map((each) => {
    const from = [each, ...managed.filter((other) => idOf(other) === idOf(each))];
    return {
      id: idOf(each),
      version: filledIn(pom, 'version', from),
      scope: filledIn(pom, 'scope', from) ?? 'compile',
    };
  });
}

/** An execution's own setting comes before the plugin's. */
function settingOf(pom: Pom, artifact: string): (name: string) => string | undefined {
  const plugins = ['build', 'build/pluginManagement'].flatMap((section) => pluginsNamed(pom.layers, artifact, section));
  const executions = elementsAt(plugins, 'executions/execution').filter(
    (each) => !/test/i.test(textAt([each], 'goals/goal') ?? ''),
  );
  return (name) => filledIn(pom, `configuration/${name}`, [...executions, ...plugins]);
}

/** The one for a server first. */
function jarsOf(pom: Pom): { jars: string[]; isFat: boolean } {
  const [target, finalName] = ['directory', 'finalName'].map((name) => fill(pom, `\${project.build.${name}}`));
  const runs = (artifact: string): boolean =>
    pluginsNamed(pom.layers, artifact).length > 0 &&
    ['build', 'build/pluginManagement'].some(
      (section) => elementsAt(pluginsNamed(pom.layers, artifact, section), 'executions/execution').length > 0,
    );
  const path = (setting: (name: string) => string | undefined, name: string | undefined, classifier?: string): string =>
    `${setting('outputDirectory') ?? target}/${name}${classifier ? `-${classifier}` : ''}.jar`;

  const jar = settingOf(pom, 'maven-jar-plugin');
  const plain = path(jar, jar('finalName') ?? finalName, jar('classifier'));
  if (runs('maven-shade-plugin')) {
    const shade = settingOf(pom, 'maven-shade-plugin');
    const renamed = shade('finalName') !== finalName && shade('finalName');
    const attached = `${shade('shadedArtifactId') ?? filledIn(pom, 'artifactId')}-${fill(pom, `\${project.version}`)}`;
    const beside =
      shade('shadedArtifactAttached') === 'true' && path(shade, attached, shade('shadedClassifierName') ?? 'shaded');
    return { jars: [shade('outputFile') || (renamed && path(shade, renamed)) || beside || plain, plain], isFat: true };
  }
  const assembly = settingOf(pom, 'maven-assembly-plugin');
  const kind = assembly('descriptorRefs/descriptorRef');
  if (!runs('maven-assembly-plugin') || kind !== 'jar-with-dependencies') return { jars: [plain], isFat: false };
  const classifier = assembly('appendAssemblyId') === 'false' ? undefined : kind;
  return { jars: [path(assembly, assembly('finalName') ?? finalName, classifier), plain], isFat: true };
}
