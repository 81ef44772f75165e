import { checkFinite, refuse, refuseNumber } from './check.js';
import type { HistoryOptions } from './types.js';

/** A ring of timestamped rows of numbers. */
export class RowRing {
  readonly data: Float64Array;
  size = 0;
  /** Set by `seek`: where the rows on either side of the time start in `data`, and how far it is between them. */
  before = 0;
  after = 0;
  share = 0;

  private readonly times: Float64Array;
  private readonly capacity: number;
  private readonly rowLength: number;
  private first = 0;

  constructor(options: HistoryOptions, rowLength: number) {
    const capacity = options?.capacity;
    if (!Number.isInteger(capacity) || capacity < 1) refuseNumber('capacity', 'a whole number from 1 up', capacity);
    this.capacity = capacity;
    this.rowLength = rowLength;
    this.times = new Float64Array(capacity);
    this.data = new Float64Array(capacity * rowLength);
  }

  get span(): { from: number; to: number } | null {
    return this.size === 0 ? null : { from: this.timeOf(0), to: this.timeOf(this.size - 1) };
  }

  append(time: number, row: Float64Array): void {
    checkFinite('time', time);
    const newest = this.size === 0 ? -Infinity : this.timeOf(this.size - 1);
    if (time < newest) refuse('time', `no earlier than the last one recorded, ${newest}`, time);
    if (this.size === this.capacity) this.first = this.slotOf(1);
    else this.size++;
    const slot = this.slotOf(this.size - 1);
    this.times[slot] = time;
    this.data.set(row, slot * this.rowLength);
  }

  /** Finds `time`, or the nearer end if it lies outside. There must be a row. */
  seek(time: number): void {
    const last = this.size - 1;
    const oldest = this.timeOf(0);
    const newest = this.timeOf(last);
    if (time < oldest || time >= newest) {
      this.before = this.after = this.slotOf(time < oldest ? 0 : last) * this.rowLength;
      this.share = 0;
      return;
    }
    // Rows mostly come at a steady rate, which makes the first guess right.
    let index = Math.min(last - 1, (((time - oldest) / (newest - oldest)) * last) | 0);
    if (time < this.timeOf(index) || time >= this.timeOf(index + 1)) index = this.search(time);
    const from = this.timeOf(index);
    this.before = this.slotOf(index) * this.rowLength;
    this.after = this.slotOf(index + 1) * this.rowLength;
    this.share = (time - from) / (this.timeOf(index + 1) - from);
  }

  private search(time: number): number {
    let low = 0;
    let high = this.size - 1;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if (this.timeOf(middle) <= time) low = middle;
      else high = middle;
    }
    return low;
  }

  private slotOf(index: number): number {
    const slot = this.first + index;
    return slot < this.capacity ? slot : slot - this.capacity;
  }

  private timeOf(index: number): number {
    return this.times[this.slotOf(index)] as number;
  }
}
