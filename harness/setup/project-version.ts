// Which version of the game a plugin's project is for, and which server to ride it on.
import minecraftData from 'minecraft-data';
import { DEFAULT_VERSION } from '../eras/index.js';
import { isVerified } from '../servers/versions.js';
import { compareVersions, inRange } from '../support/versions.js';

const RELEASE = String.raw`(\d+\.\d+(?:\.\d+)?)`;
const ARTIFACT = '(?:paper-api|spigot-api|paperspigot-api|spigot|bukkit|craftbukkit|dev-bundle)';
/** The most telling first. */
const MENTIONS = [
  String.raw`<artifactId>\s*${ARTIFACT}\s*</artifactId>\s*<version>\s*\[?${RELEASE}`,
  String.raw`:${ARTIFACT}:\[?${RELEASE}`,
  String.raw`(?:paperDevBundle|minecraftVersion)[\s(=]+["']${RELEASE}`,
  String.raw`${RELEASE}(?:-R\d\.\d|\.build\.)`,
].map((source) => new RegExp(source));

/** `build` is the text of all its build files. `apiVersion` is its descriptor's, which names only the oldest version. */
export function versionToRide(build: string, apiVersion: string | undefined): string {
  const text = withVariablesFilledIn(build.replace(/<!--[\s\S]*?-->|^\s*\/\*[\s\S]*?\*\/|(^|\s)(\/\/|#).*/gm, ''));
  const builtFor = MENTIONS.map((mention) => mention.exec(text)?.[1]).find(Boolean);
  const named = builtFor ?? apiVersion;
  if (!named || inRange(named, '<1.9')) return DEFAULT_VERSION;
  // Paper keeps only the last release of its old lines in good repair.
  if (builtFor && inRange(builtFor, '>=1.17')) return builtFor;

  const line = minecraftData.versions.pc
    .map(({ minecraftVersion = '' }) => minecraftVersion)
    .filter((version) => /^[\d.]+$/.test(version) && inRange(version, `~${named}`))
    .sort(compareVersions);
  return line.find(isVerified) ?? line.at(-1) ?? named;
}

/** Maven's properties, Gradle's variables and gradle.properties. */
function withVariablesFilledIn(text: string): string {
  const definitions = text.matchAll(/<([\w.-]+)>\s*(\d[^<\s]*)|([\w.]+)\s*=\s*["']?(\d[^"'\s]*)/g);
  const values = new Map([...definitions].map((match) => [match[1] ?? match[3], match[2] ?? match[4]]));
  return text.replace(
    /\$\{?(?:project\.)?(?:property\(["'])?([\w.]+(?:-\w+)*(?=["'}])|\w+)(?:["']\))?\}?/g,
    (whole, name) => values.get(name) ?? whole,
  );
}
