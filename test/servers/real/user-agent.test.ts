import { execaSync } from 'execa';
import { afterEach, expect, test, vi } from 'vitest';
import { userAgent } from '../../../harness/servers/real/user-agent.js';
import { scratchFolder } from '../../helpers.js';

afterEach(() => vi.unstubAllEnvs());

function agentIn(remote) {
  vi.stubEnv('WAKELINE_CONTACT', '');
  vi.stubEnv('GITHUB_REPOSITORY', '');
  const cwd = scratchFolder();
  execaSync('git', ['init'], { cwd });
  execaSync('git', ['remote', 'add', 'origin', remote], { cwd });
  return userAgent(cwd);
}

test.each([
  ['git@github.com:us/boats.git', 'https://github.com/us/boats'],
  ['https://me:token@gitlab.com/us/games/boats.js.git', 'https://gitlab.com/us/games/boats.js'],
  ['ssh://git@codeberg.org/us/boats/', 'https://codeberg.org/us/boats'],
])('the contact of a project that is kept at %s is its page', (remote, contact) => {
  expect(agentIn(remote).replace(/^wakeline\/\S+/, '')).toBe(` (${contact})`);
});

test("a company's own host is not named", () => {
  expect(agentIn('https://git.example.org/us/boats.git')).not.toContain('boats');
});
