// The report's page: the overview or one ride, as the address says, with the reader kept where they were.
import 'uplot/dist/uPlot.min.css';
import './base.css';
import './overview/overview.css';
import './overview/searches.css';
import './ride/ride.css';
import './ride/map.css';
import { h, render } from 'preact';
import { filtersOf, linkTo, readAddress, rideAt } from './address.js';
import { OverviewView } from './overview/view.js';
import { notePlace, placeAt, returnTo } from './place.js';
import { RideView } from './ride/view.js';

const newMain = (): HTMLElement => Object.assign(document.createElement('main'), { tabIndex: -1 });
/** The overview is put aside whole while a ride is open, so that it comes back with its lists as they were unfolded. */
const [overviewMain, rideMain] = [newMain(), newMain()];
const runTitle = document.title;
let left: { address: string; scrollY: number; focused: Element | null } | undefined;
/** Names the step of the browser's history. */
let step: unknown;

history.scrollRestoration = 'manual';
addEventListener('hashchange', ({ oldURL }) => {
  notePlace(step);
  if (overviewMain.isConnected)
    left = { address: new URL(oldURL).hash || '#', scrollY, focused: document.activeElement };
  show();
});
addEventListener('pagehide', () => notePlace(step));
show();

function show(): void {
  const address = readAddress();
  const ride = rideAt(address);
  const main = ride ? rideMain : overviewMain;
  const stays = ride && rideMain.isConnected ? scrollY : 0;
  const back = !ride && left?.address === linkTo({ ...filtersOf(address), ride: address.ride }) ? left : undefined;
  if (history.state === null) history.replaceState(Math.random(), '');
  step = history.state;
  document.title = ride ? `${ride.id} · Wakeline` : runTitle;
  render(null, rideMain);
  (ride ? overviewMain : rideMain).remove();
  document.body.append(main);
  if (ride) render(h(RideView, { ride, address }), main);
  else if (!back) render(h(OverviewView, { key: Math.random(), address }), main);
  ((back?.focused ?? main) as HTMLElement).focus({ preventScroll: true });
  const place = back ? undefined : placeAt(step);
  scrollTo(0, (back ?? place)?.scrollY ?? stays);
  if (place) void returnTo(place);
}
