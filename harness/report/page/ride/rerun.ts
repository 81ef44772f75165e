// The command that rides a ride again, on the machine where the page is read.
import { html } from 'htm/preact';
import { h } from 'preact';
import { serverWords } from '../../content/clocks.js';
import type { ListedRide, RideDetail } from '../../content/page-data.js';
import { rerunCommand } from '../../content/words.js';
import { CopyButton } from '../copy.js';
import { overview } from '../data.js';
import { type Child, details, section } from '../parts.js';

export function rerun(ride: ListedRide, { scenarioFile }: RideDetail): Child {
  const { id, repeatable, escapes, status, client } = ride;
  const [folder, name] = [folderOfPage(), scenarioFile?.path.split('/').at(-1)];
  // The stored command names the file where the hunt wrote it, which may have been on a CI machine.
  const moved = scenarioFile && {
    file: scenarioFile.path,
    to: folder ? `${folder}/${scenarioFile.path}` : `./${name}`,
  };
  const text = rerunCommand(overview.run, id, moved);
  const clock = escapes.length > 0 ? 'It left the simulation, so it' : 'It';
  const again = repeatable ? 'The same seed gives the same ride.' : `${clock} may not come out the same again.`;
  const save =
    scenarioFile &&
    html`<a download=${name} href="data:text/yaml;charset=utf-8,${encodeURIComponent(scenarioFile.text)}">Save ${name}</a>`;
  return section(
    'Ride it again',
    html`<p>${save && !folder ? [save, ' in your plugin’s project, and run this there:'] : 'In your plugin’s project:'}</p>`,
    html`<p class="rerun"><code class="command">${text}</code>${h(CopyButton, { label: 'Copy', text })}</p>`,
    save && folder && html`<p>${save} among your scenarios to keep it as a test, or if you have only this page.</p>`,
    scenarioFile && details('The scenario', false, html`<pre class="wire" tabindex="0">${scenarioFile.text}</pre>`),
    html`<p class="muted">
      It was ridden on ${serverWords({ ...overview.run, rides: [ride] })}${client && `, by a ${client} client`}.
      ${status !== 'error' && ` ${again}`}
    </p>`,
  );
}

/** Gives nothing for a page that came from a web server. */
function folderOfPage(): string | undefined {
  if (location.protocol !== 'file:') return undefined;
  // A browser leaves alone a "%" that starts no code.
  const path = new URLSearchParams(`=${location.pathname.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '';
  const folder = path.slice(0, path.lastIndexOf('/'));
  return location.host ? `//${location.host}${folder}` : folder.replace(/^\/(?=[a-z]:)/i, '');
}
