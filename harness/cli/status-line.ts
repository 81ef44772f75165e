const REDRAW_MS = 1000;
/** In a log, a line at most this often. */
const LOG_EVERY_MS = 15_000;

/** One line of progress, which a terminal shows in place. */
export class StatusLine {
  private readonly started = performance.now();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly text: (elapsedMs: number) => string,
    private readonly out: NodeJS.WriteStream = process.stderr,
  ) {}

  get elapsedMs(): number {
    return performance.now() - this.started;
  }

  start(): void {
    this.timer = setInterval(() => this.draw(), this.out.isTTY ? REDRAW_MS : LOG_EVERY_MS);
    if (this.out.isTTY) this.draw();
  }

  stop(): void {
    clearInterval(this.timer);
    if (this.out.isTTY) this.out.write('\r\x1b[K');
  }

  /** Prints a line that stays. */
  say(text: string): void {
    this.out.write(`${this.out.isTTY ? '\r\x1b[K' : ''}${text}\n`);
  }

  private draw(): void {
    const text = this.text(this.elapsedMs);
    // A line that wraps can't be drawn over.
    this.out.write(this.out.isTTY ? `\r\x1b[K${text.slice(0, (this.out.columns || 80) - 1)}` : `${text}\n`);
  }
}

export function clockTime(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
