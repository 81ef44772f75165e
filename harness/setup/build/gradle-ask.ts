// Asks Gradle about its modules. The build is configured, and none of its tasks is run.
import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ask } from './ask.js';
import { moduleOf } from './gradle-module.js';
import { rootNameIn } from './gradle-read.js';
import { folderIn, gameVersionIn, javaReleaseIn, type Module, pathIn, SERVER_API } from './module.js';

interface Answer {
  path: string;
  folder: string;
  buildFile: string;
  version: string;
  resources: string[];
  jars: Record<string, string>;
  assembles: string[];
  dependencies: string[];
  packs: string[];
  runOn: string | null;
  toolchain: string | null;
  release: string | null;
}

/** Whatever a version of Gradle or of a plugin lacks is left out of the answer. */
const SCRIPT = `
gradle.projectsEvaluated { build ->
  if (build.parent != null) return
  def maybe = { question -> try { question() } catch (Exception ignored) { null } }
  def text = { question -> maybe(question)?.toString() }
  def modules = build.rootProject.allprojects.findAll { it.plugins.hasPlugin('java') }.collect { p ->
    def java = p.extensions.findByName('java')
    def compile = p.tasks.compileJava
    def jars = p.tasks.withType(org.gradle.jvm.tasks.Jar).toList().findAll { it.enabled }
    def files = jars.collectEntries { task -> [task.name, text { task.archiveFile.get().asFile }] }
    files.reobfJar = text { p.tasks.reobfJar.outputJar.get().asFile }
    def declared = { names -> p.configurations.toList().findAll(names).collectMany { c -> maybe { c.dependencies.toList() } ?: [] } }
    // Unless the build sets it, the target is whichever Java runs Gradle.
    def target = text { compile.targetCompatibility }
    def isSet = target != JavaVersion.current().toString() || maybe { java.rawTargetCompatibility ?: java.rawSourceCompatibility }
    [
      path: p.path,
      folder: p.projectDir.path,
      buildFile: (p.buildFile.exists() ? p : p.rootProject).buildFile.path,
      version: text { (p.tasks.findByName('shadowJar') ?: p.tasks.jar).archiveVersion.orNull } ?: p.version.toString(),
      resources: p.sourceSets.main.resources.srcDirs*.path,
      jars: files.findAll { it.value },
      assembles: maybe { p.tasks.assemble.with { taskDependencies.getDependencies(it)*.name } } ?: [],
      dependencies: declared { !it.name.startsWith('test') }.collect { "$it.group:$it.name:$it.version".toString() },
      packs: declared { it.name in ['api', 'implementation', 'runtimeOnly'] }
        .findAll { it instanceof ProjectDependency }
        .collect { d -> maybe { d.path } ?: d.dependencyProject.path },
      runOn: text { p.tasks.runServer.version.get() } ?: text { p.tasks.runServer.minecraftVersion.get() },
      toolchain: text { java.toolchain.languageVersion.orNull },
      release: text { compile.options.release.orNull } ?: (isSet ? target : null),
    ]
  }
  new File(build.startParameter.projectProperties.wakelineAnswer).setText(groovy.json.JsonOutput.toJson(modules), 'UTF-8')
}
`;

export async function askGradle(cwd: string, offline: boolean): Promise<Module[]> {
  const text = await ask(cwd, {
    wrapper: 'gradlew',
    program: 'gradle',
    script: SCRIPT,
    args: ({ script, answer, folder }) => [
      ...['--quiet', '--no-daemon', '--no-configure-on-demand', '-Dorg.gradle.configuration-cache=false'],
      ...(offline ? ['--offline'] : []),
      ...['--project-cache-dir', join(folder, 'cache'), '--init-script', script, `-PwakelineAnswer=${answer}`, ':help'],
    ],
    complaint: /\* What went wrong:\n((?:.+\n?)+)/,
  });
  const answers: Answer[] = JSON.parse(text);
  // Gradle gives paths with their links resolved.
  const root = realpathSync(cwd);
  // A build with no name of its own takes its folder's, which is another in each checkout.
  const stable = (jar: string): string => (rootNameIn(cwd) ? jar : jar.replace(`/${basename(root)}`, '/*'));
  return answers.map(({ path, jars, dependencies, ...answer }) => {
    const api = dependencies.find((each) => SERVER_API.test(each));
    return moduleOf({
      prefix: path === ':' ? '' : `${path}:`,
      folder: folderIn(root, answer.folder),
      buildFile: pathIn(root, answer.buildFile),
      resources: answer.resources.map((each) => folderIn(root, each)),
      jars: Object.fromEntries(
        Object.entries(jars).map(([task, jar]) => [task, path === ':' ? stable(pathIn(root, jar)) : pathIn(root, jar)]),
      ),
      version: answer.version,
      assembles: answer.assembles.join(' '),
      packs: answers.filter((other) => answer.packs.includes(other.path)).map((other) => folderIn(root, other.folder)),
      hasApi: api !== undefined,
      api: gameVersionIn(api?.split(':')[2]),
      runOn: gameVersionIn(answer.runOn ?? undefined),
      toolchain: javaReleaseIn(answer.toolchain ?? undefined),
      release: javaReleaseIn(answer.release ?? answer.toolchain ?? undefined),
    });
  });
}
