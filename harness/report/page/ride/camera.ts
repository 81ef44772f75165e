// From a place on the course to a pixel on a map.
import type { Spot, XZ } from '../../../model/index.js';

export type Pixel = [x: number, y: number];

const MARGIN_PX = 38;
const LEAST_BLOCKS = 16;

export class Camera {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly centre: Spot,
    /** Pixels a block. */
    readonly scale: number,
    /** With +z to the right rather than down, which suits a ride that runs along z. */
    readonly turned: boolean,
  ) {}

  static showing(spots: Spot[], width: number, height: number, keepTurned?: boolean): Camera {
    const [xs, zs] = [spots.map(({ x }) => x), spots.map(({ z }) => z)];
    const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b));
    const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));
    const middle = (values: number[]): number => (least(values) + most(values)) / 2;
    const extent = (values: number[]): number => Math.max(LEAST_BLOCKS, most(values) - least(values));
    const turned = keepTurned ?? extent(zs) > extent(xs);
    const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PX);
    const scale = Math.min(room(width) / extent(turned ? zs : xs), room(height) / extent(turned ? xs : zs));
    return new Camera(width, height, { x: middle(xs), z: middle(zs) }, scale, turned);
  }

  get degrees(): number {
    return this.turned ? -90 : 0;
  }

  /** For SVG that is drawn in blocks, with z as its y. */
  get transform(): string {
    const { width, height, degrees, scale, centre } = this;
    return `translate(${width / 2} ${height / 2}) rotate(${degrees}) scale(${scale}) translate(${-centre.x} ${-centre.z})`;
  }

  pixelOf({ x, z }: Spot): Pixel {
    const [east, south] = [(x - this.centre.x) * this.scale, (z - this.centre.z) * this.scale];
    return [this.width / 2 + (this.turned ? south : east), this.height / 2 + (this.turned ? -east : south)];
  }

  sees(spot: Spot): boolean {
    const [x, y] = this.pixelOf(spot);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** An SVG path of lines `size` blocks apart. Empty if they would be too close to tell apart. */
  grid(size: number, [x, z]: XZ): string {
    const step = size * this.scale;
    if (step < 4) return '';
    const [left, top] = this.pixelOf({ x, z });
    let path = '';
    for (let x = left % step; x <= this.width; x += step) path += `M${x} 0V${this.height}`;
    for (let y = top % step; y <= this.height; y += step) path += `M0 ${y}H${this.width}`;
    return path;
  }
}
