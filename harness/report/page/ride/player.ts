// Play, pause and scrub.
import type { Span } from '../../content/page-data.js';
import { h } from '../dom.js';

const SPEEDS = [0.25, 1, 4, 16];

export interface Player {
  element: HTMLElement;
  /** Pauses there. */
  seek(seconds: number): void;
  /** Shows the present moment again. */
  refresh(): void;
}

export function player([start, end]: Span, show: (seconds: number) => void, signal: AbortSignal): Player {
  let now = start;
  let frame: number | undefined;
  const button = h('button', { class: 'play', click: () => (frame === undefined ? play() : pause()) }, '▶ Play');
  const clock = h('span', { class: 'clock' });
  const slider = h('input', {
    type: 'range',
    'aria-label': 'Time',
    min: start,
    max: end,
    step: 0.05,
    input: () => seek(slider.valueAsNumber),
  });
  const speed = h(
    'select',
    { 'aria-label': 'Speed' },
    SPEEDS.map((value) => h('option', { value, selected: value === 1 }, `${value}×`)),
  );
  signal.addEventListener('abort', pause);
  return { element: h('div', { class: 'player' }, button, slider, clock, speed), seek, refresh: () => moveTo(now) };

  function seek(seconds: number): void {
    pause();
    moveTo(seconds);
  }

  function moveTo(seconds: number): void {
    now = Math.min(end, Math.max(start, seconds));
    slider.value = String(now);
    clock.textContent = `${now.toFixed(1)} s`;
    slider.ariaValueText = clock.textContent;
    show(now);
  }

  function play(): void {
    if (now >= end - 0.05) now = start;
    button.textContent = '❚❚ Pause';
    let last = performance.now();
    const advance = (time: number): void => {
      moveTo(now + (Math.max(0, time - last) / 1000) * Number(speed.value));
      last = time;
      if (now < end) frame = requestAnimationFrame(advance);
      else pause();
    };
    frame = requestAnimationFrame(advance);
  }

  function pause(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
    button.textContent = '▶ Play';
  }
}
