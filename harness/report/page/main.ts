// The report's page. Its address says what it shows: `#ride=ID&t=SECONDS`, or the overview's filters.
import 'uplot/dist/uPlot.min.css';
import './base.css';
import './overview/overview.css';
import './ride/ride.css';
import './ride/map.css';
import { html } from 'htm/preact';
import { render } from 'preact';
import { overview, readAddress } from './data.js';
import { overviewView } from './overview/view.js';
import { rideView } from './ride/view.js';

const main = Object.assign(document.createElement('main'), { tabIndex: -1 });
const runTitle = document.title;
/** Where the reader left the overview, to bring them back there. */
let origin = { address: '#', link: '' };
let onOverview = false;

document.body.append(main);
history.scrollRestoration = 'manual';
addEventListener('hashchange', (event) => {
  if (onOverview) origin = { address: new URL(event.oldURL).hash || '#', link: location.hash };
  show();
  placeReader();
});
show();

function show(): void {
  const id = readAddress().get('ride');
  const ride = overview.rides.find((each) => each.id === id);
  onOverview = !ride;
  document.title = ride ? `${ride.id} · Wakeline` : runTitle;
  render(null, main);
  if (ride) render([html`<a href=${origin.address}>← All rides</a>`, rideView(ride)], main);
  else render([id !== null && html`<p role="alert">This run has no ride “${id}”.</p>`, overviewView()], main);
}

function placeReader(): void {
  const links = onOverview ? [...main.querySelectorAll('a')] : [];
  const link = links.find((each) => each.getAttribute('href') === origin.link && !each.closest('details:not([open])'));
  (link ?? main).focus({ preventScroll: true });
  if (link) link.scrollIntoView({ block: 'center' });
  else scrollTo(0, 0);
}
