// Which version of the game a plugin's project is for, and which server to ride it on.
import { DEFAULT_VERSION } from '../eras/index.js';
import { newestPaper, paperVersions } from '../servers/paper-versions.js';
import { isVerified } from '../servers/verified.js';
import { compareVersions, inRange } from '../support/versions.js';

const RELEASE = String.raw`(\d+\.\d+(?:\.\d+)?)`;
const ARTIFACT = '(?:paper-api|spigot-api|paperspigot-api|spigot|bukkit|craftbukkit|dev-bundle)';
/** The server that run-paper starts for the project's developers, which says more than the API that it is built on. */
const RUN_ON = new RegExp(String.raw`\bminecraftVersion(?:\s*\(\s*|[ \t]+)["']${RELEASE}`);
/** The most telling first. */
const BUILT_FOR = [
  String.raw`<artifactId>\s*${ARTIFACT}\s*</artifactId>\s*<version>\s*\[?${RELEASE}`,
  String.raw`:${ARTIFACT}:\[?${RELEASE}`,
  String.raw`paperDevBundle[\s(=]+["']${RELEASE}`,
  String.raw`minecraftVersion\s*=\s*["']${RELEASE}`,
  String.raw`${RELEASE}(?:-R\d\.\d|\.build\.)`,
].map((source) => new RegExp(source));

export interface ProjectVersions {
  /** The one to ride on. */
  version: string;
  /** The one that the project names. It may be one that can't be ridden. */
  named?: string;
  /** That of the API that it is compiled against. */
  builtFor?: string;
}

/** `build` is the text of all its build files. `apiVersion` is its descriptor's, which names only the oldest version. */
export function versionsOf(build: string, apiVersion: string | undefined): ProjectVersions {
  const text = withVariablesFilledIn(build.replace(/<!--[\s\S]*?-->|^\s*\/\*[\s\S]*?\*\/|(^|\s)(\/\/|#).*/gm, ''));
  const builtFor = BUILT_FOR.map((mention) => mention.exec(text)?.[1]).find(Boolean);
  const exact = RUN_ON.exec(text)?.[1] ?? builtFor;
  const named = exact ?? apiVersion;
  return { version: named ? paperFor(named, exact !== undefined) : DEFAULT_VERSION, named, builtFor };
}

function paperFor(named: string, isExact: boolean): string {
  if (inRange(named, '<1.9')) return DEFAULT_VERSION;
  const fromThereOn = paperVersions().filter((version) => compareVersions(version, named) >= 0);
  const line = fromThereOn.filter((version) => inRange(version, `~${named}`));
  // Where Paper has no build of that very release, the later ones of its line only mend it.
  if (isExact && line[0] === named) return named;
  const mended = isExact && inRange(named, '<26') ? line[0] : undefined;
  return mended ?? line.find(isVerified) ?? line.at(-1) ?? fromThereOn[0] ?? newestPaper();
}

/** Maven's properties, Gradle's variables, gradle.properties and version catalogs. */
function withVariablesFilledIn(text: string): string {
  const definitions = text.matchAll(/<([\w.-]+)>\s*(\d[^<\s]*)|([\w.-]+)\s*=\s*["']?(\d[^"'\s]*)/g);
  const values = new Map([...definitions].map((match) => [match[1] ?? match[3], match[2] ?? match[4]]));
  const catalog = new Map([...values].map(([name, value]) => [name?.replace(/[-_]/g, '.'), value]));
  return text
    .replace(
      /\$\{?(?:project\.)?(?:property\(["'])?([\w.]+(?:-\w+)*(?=["'}])|\w+)(?:["']\))?\}?/g,
      (whole, name) => values.get(name) ?? whole,
    )
    .replace(
      /\b(minecraftVersion|paperDevBundle)\(\s*(?:libs\.versions\.([\w.]+?)(?:\.get\(\)|\s*\))|(?:\w+\.)?(?:\w*[pP]roperty\(["'])?([\w.-]+))/g,
      (whole, call, alias, name) => {
        const value = alias ? catalog.get(alias) : values.get(name);
        return value ? `${call}("${value}"` : whole;
      },
    );
}
