// Play, pause and scrub.

import { html } from 'htm/preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Span } from '../../content/page-data.js';
import type { Child, Input } from '../parts.js';

const SPEEDS = [0.25, 1, 4, 16];

export interface Player {
  seconds: number;
  /** The same, unless the ride is too short to have that moment. */
  asked: number;
  playing: boolean;
  /** Pauses there. */
  seek(seconds: number): void;
  controls: Child;
}

export function usePlayer([start, end]: Span, opening: number): Player {
  const [asked, moveTo] = useState(opening);
  const [speed, setSpeed] = useState(1);
  const [started, setStarted] = useState(false);
  const seconds = Math.min(end, Math.max(start, asked));
  const playing = started && seconds < end;
  useLayoutEffect(() => {
    if (!playing) return;
    const since = performance.now();
    let frame = requestAnimationFrame(function advance(time) {
      moveTo(seconds + (Math.max(0, time - since) / 1000) * speed);
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed]);
  const seek = (to: number): void => {
    setStarted(false);
    moveTo(to);
  };
  const toggle = (): void => {
    if (!playing && seconds >= end - 0.05) moveTo(start);
    setStarted(!playing);
  };
  const clock = `${seconds.toFixed(1)} s`;
  const controls = html`<div class="player">
    <button class="play" onClick=${toggle}>${playing ? '❚❚ Pause' : '▶ Play'}</button>
    <input type="range" aria-label="Time" aria-valuetext=${clock} min=${start} max=${end} step="0.05" value=${seconds}
      onInput=${({ target }: Input) => seek(Number(target.value))} />
    <span class="clock">${clock}</span>
    <select aria-label="Speed" value=${speed} onInput=${({ target }: Input) => setSpeed(Number(target.value))}>
      ${SPEEDS.map((value) => html`<option value=${value}>${value}×</option>`)}
    </select>
  </div>`;
  return { seconds, asked: started ? seconds : asked, playing, seek, controls };
}
