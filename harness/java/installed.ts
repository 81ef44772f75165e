// Where package managers, IDEs, build tools and CI services put their JDKs.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

const FOLDERS = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines', '/opt/homebrew/opt'];
const UNDER_HOME = ['.jdks', '.gradle/jdks', '.sdkman/candidates/java', 'Library/Java/JavaVirtualMachines'];
const VENDORS = ['Eclipse Adoptium', 'Java', 'Microsoft', 'Zulu', 'Amazon Corretto'];

/** Folders that may be a Java's home. Those that a variable such as JAVA_HOME_21_X64 names come first. */
export function installedJavaHomes(): string[] {
  const named = Object.entries(process.env).flatMap(([name, value]) => (/^JAVA_HOME_\d/.test(name) && value) || []);
  const { ProgramFiles } = process.env;
  const folders = [
    ...FOLDERS,
    ...UNDER_HOME.map((folder) => join(homedir(), folder)),
    ...(ProgramFiles ? VENDORS.map((vendor) => join(ProgramFiles, vendor)) : []),
  ];
  const homesIn = (cwd: string): string[] =>
    globSync('*/{,Contents/Home/}bin/javac{,.exe}', { cwd }).map((javac) => join(cwd, javac, '..', '..'));
  return [...named, ...folders.flatMap((folder) => homesIn(folder).sort())];
}
