// Paper asks every client for a name and a way to reach whoever runs it.
import { execaSync } from 'execa';
import { packageRoot, wakelineVersion } from '../../support/paths.js';

/** Only the host and the path are taken, since a remote may hold a token. A company's own host is nobody's business. */
const ON_A_PUBLIC_HOST = /[/@](github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)[:/]([\w./-]+?)(?:\.git)?\/?$/;

export function userAgent(cwd = '.'): string {
  const { WAKELINE_CONTACT, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const contact =
    WAKELINE_CONTACT ||
    (GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`) ||
    repositoryOf(cwd) ||
    repositoryOf(packageRoot);
  return `wakeline/${wakelineVersion}${contact ? ` (${contact})` : ''}`;
}

function repositoryOf(folder: string): string | undefined {
  const { stdout } = execaSync('git', ['config', '--get', 'remote.origin.url'], { cwd: folder, reject: false });
  const [, host, path] = ON_A_PUBLIC_HOST.exec(stdout ?? '') ?? [];
  return host && `https://${host}/${path}`;
}
