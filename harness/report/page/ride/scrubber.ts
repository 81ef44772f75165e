// Moves the replay from a chart. A finger that only passes over the chart, to scroll the page, must not.

/** How far a finger must go sideways before that counts as scrubbing. */
const SLOP_PX = 12;

/** The handlers for the chart's element. `seek` gets a share of its width. */
export function scrubber(seek: (share: number) => void): Record<string, (event: PointerEvent) => void> {
  let down: { x: number; y: number; scrubs: boolean } | undefined;
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    seek(Math.min(1, Math.max(0, (clientX - left) / width)));
  };
  return {
    onPointerDown(event) {
      down = { x: event.clientX, y: event.clientY, scrubs: event.pointerType === 'mouse' };
      if (down.scrubs && event.buttons === 1) follow(event);
    },
    onPointerMove(event) {
      if (!down || event.buttons !== 1) return;
      const [across, up] = [Math.abs(event.clientX - down.x), Math.abs(event.clientY - down.y)];
      down.scrubs ||= across > SLOP_PX && across > 2 * up;
      if (down.scrubs) follow(event);
    },
    onClick: follow,
  };
}
