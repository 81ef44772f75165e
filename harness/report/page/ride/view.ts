// One ride: its verdict and checks, then what happened beside its replay, then all its figures.

import { html } from 'htm/preact';
import { h } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Finding } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { ListedRide, RideDetail, Span } from '../../content/page-data.js';
import { type Address, filtersOf, linkTo, writeAddress } from '../address.js';
import { copyLink } from '../copy.js';
import { detailOf } from '../data.js';
import { type Child, section } from '../parts.js';
import { rideChecks } from './checks.js';
import { figures } from './figures.js';
import { findingsPanel } from './findings.js';
import { heading, standing } from './heading.js';
import { lapTable } from './laps.js';
import { partingPanel } from './parting.js';
import { usePlayer } from './player.js';
import { relatedTo, switchers } from './related.js';
import { rerun } from './rerun.js';
import { scenesOf } from './scene.js';
import { Stage } from './stage.js';
import { storyPanel } from './story.js';

export function RideView({ ride, address: opened }: { ride: ListedRide; address: Address }): Child {
  const { detail, related, plugins, span } = useMemo(() => prepare(ride), []);
  const [chosen, choose] = useState<Pick<Address, 'over' | 'rider'>>({ over: opened.over, rider: opened.rider });
  // The packets that are listed stay those around the last thing chosen, while the replay moves on.
  const [moment, setMoment] = useState(opened.t ?? tellingMoment(ride, detail));
  const player = usePlayer(span, moment);
  const address = { ...opened, ...chosen, t: player.asked };
  const settled = player.playing ? Math.floor(player.asked) : player.asked;
  useLayoutEffect(() => writeAddress(address), [settled, chosen]);

  const go = (seconds: number, rider?: string): void => {
    setMoment(seconds);
    player.seek(seconds);
    choose((before) => ({ ...before, rider }));
    document.querySelector('.maps')?.scrollIntoView({ block: 'nearest' });
  };
  const top = useMemo(() => [heading(ride), rideChecks(ride, go), standing(ride, related)], []);
  const own = plugins.get(ride.plugin);
  const story = useMemo(() => [lapTable(own ?? [], go), findingsPanel(ride, detail, moment, go)], [moment]);
  const parting = useMemo(() => partingPanel(detail, go), []);
  const inOrder = useMemo(() => storyPanel(detail, go), []);
  const bottom = useMemo(() => [rerun(ride, detail), figures(ride)], []);
  const stage = own?.[0]
    ? h(Stage, { plugin: ride.plugin, plugins, detail, span, player, chosen, choose })
    : html`<p>${detail.problem ?? 'The ride ended before there was a boat.'}</p>`;
  return html`
    <div class="ways"><a href=${linkTo(filtersOf(opened))}>← All rides</a>${copyLink(address)}</div>
    <header>${top}${switchers(ride, related, address)}</header>
    ${parting}
    <div class="ride"><div>${story}${inOrder}</div>${section('Replay', stage)}</div>
    ${bottom}`;
}

function prepare(ride: RideSummary) {
  const detail = detailOf(ride);
  const related = relatedTo(ride);
  const plugins = new Map(
    related.Plugin.map((each) => [each.plugin, scenesOf(each, each === ride ? detail : detailOf(each))]),
  );
  const ends = plugins.get(ride.plugin)?.map(({ frames }) => frames.at(-1)?.seconds ?? 0) ?? [];
  return { detail, related, plugins, span: spanOf(detail, Math.max(0, ...ends)) };
}

/** It reaches every moment that the page leads to. */
function spanOf({ findings, unlagged, work }: RideDetail, last: number): Span {
  const moments = [...findings, ...(unlagged?.partings ?? []), ...work].flatMap(({ seconds }) => seconds ?? []);
  return [Math.floor(Math.min(0, last - 1, ...moments)), Math.max(last, ...moments)];
}

/** Where the replay opens: at the first thing that went wrong or otherwise, or else at what was checked or is of note. */
function tellingMoment({ signalChecks = [] }: RideSummary, { findings, unlagged }: RideDetail): number {
  const timed = findings.filter(({ seconds }) => seconds !== undefined);
  const first = (wanted: string): Finding | undefined => timed.find(({ severity }) => severity === wanted);
  const checked = signalChecks.find(({ seconds }) => seconds !== undefined);
  return (first('failure') ?? unlagged?.partings.at(-1) ?? checked ?? first('harm') ?? timed[0])?.seconds ?? 0;
}
