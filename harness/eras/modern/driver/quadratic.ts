// What the rest of a plan costs, near the plan, as a quadratic in the boat's state and in the two controls.

/** The variables, as `Tick` in plan.ts has them. */
export const [X, Z, VX, VZ, YAW, SPIN, TURNING, ROWING] = [0, 1, 2, 3, 4, 5, 6, 7];
const SIZE = 8;

/** How a control should differ from the plan. */
export class Rule {
  change = 0;
  /** By so much more, for each unit that an earlier variable is off. */
  readonly factors = new Float64Array(SIZE);

  factor(variable: number): number {
    return this.factors[variable] as number;
  }
}

export class Quadratic {
  private readonly slopes = new Float64Array(SIZE);
  private readonly curves = new Float64Array(SIZE * SIZE);

  clear(): void {
    this.slopes.fill(0);
    this.curves.fill(0);
  }

  slope(variable: number): number {
    return this.slopes[variable] as number;
  }

  /** Adds a cost of one variable, by its first and second derivative. */
  addOwn(variable: number, first: number, second: number): void {
    this.slopes[variable] = this.slope(variable) + first;
    this.bend(variable, variable, second);
  }

  /** Adds a cost of `x * X + z * Z + vx * VX + vz * VZ`. */
  addAlong(x: number, z: number, vx: number, vz: number, first: number, second: number): void {
    for (let row = X; row <= VZ; row++) {
      const share = row === X ? x : row === Z ? z : row === VX ? vx : vz;
      this.slopes[row] = this.slope(row) + first * share;
      this.bend(row, X, second * share * x);
      this.bend(row, Z, second * share * z);
      this.bend(row, VX, second * share * vx);
      this.bend(row, VZ, second * share * vz);
    }
  }

  /** Goes back over the assignment `to += factor * from`, where `from` may be `to` itself. */
  undo(to: number, factor: number, from: number): void {
    this.slopes[from] = this.slope(from) + factor * this.slope(to);
    for (let each = 0; each < SIZE; each++) this.bend(from, each, factor * this.curve(to, each));
    for (let each = 0; each < SIZE; each++) this.bend(each, from, factor * this.curve(each, to));
  }

  /** Chooses the best change of the last control that is left, and takes that out. `damping` keeps the change small. */
  choose(control: number, least: number, most: number, damping: number, rule: Rule): void {
    const stiffness = this.curve(control, control) + damping;
    const wanted = -this.slope(control) / stiffness;
    rule.change = Math.max(least, Math.min(most, wanted));
    const isFree = rule.change === wanted;
    for (let row = 0; row < control; row++) {
      const factor = isFree ? -this.curve(control, row) / stiffness : 0;
      rule.factors[row] = factor;
      this.slopes[row] = this.slope(row) + this.curve(control, row) * rule.change;
      for (let each = 0; isFree && each < control; each++) this.bend(row, each, factor * this.curve(control, each));
    }
    this.slopes[control] = 0;
    for (let each = 0; each < SIZE; each++) {
      this.curves[control * SIZE + each] = 0;
      this.curves[each * SIZE + control] = 0;
    }
  }

  private curve(row: number, column: number): number {
    return this.curves[row * SIZE + column] as number;
  }

  private bend(row: number, column: number, by: number): void {
    this.curves[row * SIZE + column] = this.curve(row, column) + by;
  }
}
