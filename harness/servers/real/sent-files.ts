// Folders as they travel to and from the probe, through its link. A container shares no folder with the harness.
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface SentFile {
  /** Relative, with forward slashes. */
  path: string;
  /** Absent for a folder. */
  base64?: string;
}

export async function readFilesToSend(folder: string): Promise<SentFile[]> {
  const files: SentFile[] = [];
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const base64 = (await stat(join(folder, name))).isFile() ? await readFile(join(folder, name), 'base64') : undefined;
    files.push({ path: name.replaceAll('\\', '/'), base64 });
  }
  return files;
}

export async function writeSentFiles(folder: string, files: SentFile[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const { path, base64 } of files) {
    await mkdir(join(folder, path, base64 === undefined ? '.' : '..'), { recursive: true });
    if (base64 !== undefined) await writeFile(join(folder, path), base64, 'base64');
  }
}
