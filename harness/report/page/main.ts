// The report's page. Its address says what it shows: `#ride=ID&t=SECONDS`, or the overview's filters.
import 'uplot/dist/uPlot.min.css';
import './base.css';
import './overview/overview.css';
import './ride/ride.css';
import './ride/map.css';
import { overview, readAddress } from './data.js';
import { fill, h } from './dom.js';
import { overviewView } from './overview/view.js';
import { rideView } from './ride/view.js';

const main = h('main', { tabindex: -1 });
const runTitle = document.title;
let leaving = new AbortController();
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
  leaving.abort();
  leaving = new AbortController();
  const id = readAddress().get('ride');
  const ride = overview.rides.find((each) => each.id === id);
  onOverview = !ride;
  document.title = ride ? `${ride.id} · Wakeline` : runTitle;
  if (ride) fill(main, h('a', { href: origin.address }, '← All rides'), rideView(ride, leaving.signal));
  else fill(main, id !== null && h('p', { role: 'alert' }, `This run has no ride “${id}”.`), overviewView());
}

function placeReader(): void {
  const links = onOverview ? [...main.querySelectorAll('a')] : [];
  const link = links.find((each) => each.getAttribute('href') === origin.link && !each.closest('details:not([open])'));
  (link ?? main).focus({ preventScroll: true });
  if (link) link.scrollIntoView({ block: 'center' });
  else scrollTo(0, 0);
}
