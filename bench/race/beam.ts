// A beam search over the keys, for the fastest two laps from a standing start that touch no wall. It shares nothing
// with the driver but the game's physics, which it has in a form for flat ice. `rideKeys` checks what it finds.
import { gameOf } from '../../harness/eras/modern/game.js';
import { THRUST } from '../../harness/eras/modern/physics/boat.js';
import { sin } from '../../harness/eras/modern/physics/sine.js';
import { type Circuit, START } from './circuits.js';
import { type Escape, entryOf, escapesOn, MOST_SPIN } from './escapes.js';
import { Field, HALF_HULL } from './field.js';
import { VERSION } from './track.js';

export const LAPS = 2;
/** A letter for each choice of keys. Capitals hold forward too. */
export const CHOICES = 'lnrLNR';

const f = Math.fround;
/** The keys change once in so many ticks. */
const HELD_TICKS = 2;
/** So many choices fit into one number of a boat's history. */
const PACKED = 10;
const MOST_CHOICES = 1500;
/** A boat is ranked by how far it would be after so many ticks more. */
const LOOK_AHEAD_TICKS = 12;
const ROUNDING_BLOCKS = 0.2;
/**
 * Boats that brake, or turn round to do so, fall behind those that are about to crash. So they are put in classes, by
 * their yaw and by how much of their reach they need, and so much of a class's lag behind the leader is forgiven.
 */
const FORGIVEN = 0.6;
const CLASSES = { risks: 16, yaws: 18 };
/** Of the boats of one class that differ by no more than this, only the best is kept. */
const ALIKE = { blocks: 0.75, speed: 0.05, spin: 2 };
const RANKS = 4096;
const RANKS_A_BLOCK = 64;
// The fields of a boat.
const [X, Z, VX, VZ, YAW, SPIN, LAP, HISTORY, RECENT, SCORE, CLASS, LIKENESS, FIELDS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
];

export class BeamSearch {
  private readonly field: Field;
  /** By the number of blocks under the hull. Their mean friction is rounded in a way that depends on it. */
  private readonly drags = new Float32Array(10);
  private readonly sines: Float32Array;
  private readonly escapes: Escape[];

  constructor(
    private readonly circuit: Circuit,
    ice: string,
  ) {
    const { palette, features } = gameOf(VERSION);
    this.field = new Field(circuit);
    const drag = palette.block(palette.stateOf(ice)).friction as number;
    for (let count = 1, sum = drag; count < this.drags.length; count++, sum = f(sum + drag)) {
      this.drags[count] = sum / count;
    }
    const middleOf = (entry: number): number => ((entry + 0.5) * 360) / 65536;
    this.sines = Float32Array.from({ length: 65536 }, (_, entry) => sin(middleOf(entry), features));
    this.escapes = escapesOn(drag);
  }

  /** Gives a letter for each tick, or nothing if every boat crashed. `widthAt` says how many to keep, up to `width`. */
  run(width: number, widthAt: (tick: number, boats: number) => number = () => width): string | undefined {
    const beam = new Float64Array(width * FIELDS);
    const children = new Float64Array((width * CHOICES.length + 1) * FIELDS);
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(width * CHOICES.length * 4)));
    const histories: Int32Array[] = [];
    beam.set(START);
    for (let step = 0, count = 1; count > 0 && step < MOST_CHOICES; step++) {
      if (step % PACKED === 0) histories.push(packHistories(beam, count));
      const born = this.expand(beam, count, children, slots.fill(-1));
      const winner = winnerOf(children, born);
      if (winner >= 0) return keysOf(children, winner, histories, (step % PACKED) + 1);
      count = keepBest(children, born, beam, Math.min(width, widthAt((step + 1) * HELD_TICKS, count)));
    }
    return undefined;
  }

  private expand(beam: Float64Array, count: number, children: Float64Array, slots: Int32Array): number {
    let born = 0;
    for (let parent = 0; parent < count * FIELDS; parent += FIELDS) {
      for (let choice = 0; choice < CHOICES.length; choice++) {
        const at = born * FIELDS;
        for (let field = 0; field < SCORE; field++) children[at + field] = beam[parent + field];
        children[at + RECENT] = children[at + RECENT] * 8 + choice;
        if (!this.ride(children, at, choice) || !this.rank(children, at)) continue;
        children[at + LIKENESS] = likenessOf(children, at);
        const slot = children[at + LIKENESS] & (slots.length - 1);
        const rival = slots[slot];
        if (rival < 0 || children[rival + LIKENESS] !== children[at + LIKENESS]) slots[slot] = FIELDS * born++;
        else if (children[at + SCORE] > children[rival + SCORE]) {
          for (let field = 0; field < FIELDS; field++) children[rival + field] = children[at + field];
        }
      }
    }
    return born;
  }

  /** Says whether the boat touched nothing. */
  private ride(boats: Float64Array, at: number, choice: number): boolean {
    const { drags, field } = this;
    const turn = (choice % 3) - 1;
    const thrust = choice >= 3 ? THRUST.forward : Math.abs(turn) * THRUST.turning;
    for (let tick = 0; tick < HELD_TICKS; tick++) {
      const x = boats[at + X];
      const z = boats[at + Z];
      const drag = drags[blocksUnder(x) * blocksUnder(z)];
      const spin = f(f(boats[at + SPIN] * drag) + turn);
      const yaw = f(boats[at + YAW] + spin);
      const entry = f(f(yaw * f(Math.PI / 180)) * f(10430.378));
      const vx = boats[at + VX] * drag + f(this.sines[-entry & 65535] * thrust);
      const vz = boats[at + VZ] * drag + f(this.sines[f(entry + 16384) & 65535] * thrust);
      // The game moves a boat along one axis and then along the other.
      if (!field.fits(x + vx, z + vz)) return false;
      if (!(Math.abs(vx) < Math.abs(vz) ? field.fits(x, z + vz) : field.fits(x + vx, z))) return false;
      if (z < 0 !== z + vz < 0 && Math.abs(x) < this.circuit.width / 2) boats[at + LAP] += Math.sign(vz);
      boats[at + X] = x + vx;
      boats[at + Z] = z + vz;
      boats[at + VX] = vx;
      boats[at + VZ] = vz;
      boats[at + YAW] = yaw;
      boats[at + SPIN] = spin;
    }
    return true;
  }

  /** Says whether the boat may yet stay clear of the walls. */
  private rank(boats: Float64Array, at: number): boolean {
    const { field, escapes } = this;
    const x = boats[at + X];
    const z = boats[at + Z];
    const vx = boats[at + VX];
    const vz = boats[at + VZ];
    const spin = Math.round(boats[at + SPIN]);
    if (Math.abs(spin) >= MOST_SPIN) return false;
    let risk = 0;
    for (const { coast, reach } of escapes) {
      const cell = field.cellAt(x + vx * coast, z + vz * coast);
      const backX = field.nearestX[cell] - x - vx * coast;
      const backZ = field.nearestZ[cell] - z - vz * coast;
      const blocks = Math.sqrt(backX * backX + backZ * backZ) - ROUNDING_BLOCKS;
      if (blocks <= 0) continue;
      const off = Math.round(boats[at + YAW] - roughHeading(backX, backZ));
      risk = Math.max(risk, blocks / (reach[entryOf(off, spin)] + ROUNDING_BLOCKS));
      if (risk >= 1) return false;
    }
    const cell = field.cellAt(x, z);
    const onward = vx * field.aheadX[cell] + vz * field.aheadZ[cell];
    boats[at + SCORE] = boats[at + LAP] * field.lapLength + field.progressAt(x, z, cell) + LOOK_AHEAD_TICKS * onward;
    const turns = boats[at + YAW] / 360;
    boats[at + CLASS] =
      Math.floor(risk * CLASSES.risks) * CLASSES.yaws + Math.floor((turns - Math.floor(turns)) * CLASSES.yaws);
    return onward > -0.05 && Number.isFinite(boats[at + SCORE]);
  }
}

function blocksUnder(middle: number): number {
  return Math.floor(middle + HALF_HULL) - Math.floor(middle - HALF_HULL) + 1;
}

/** Within a degree, and much faster than `Math.atan2`. */
function roughHeading(x: number, z: number): number {
  const share = (Math.abs(z) - Math.abs(x)) / (Math.abs(z) + Math.abs(x));
  const fromSouth = 45 - share * (56.25 - 11.25 * share * share);
  return (z < 0 ? 180 - fromSouth : fromSouth) * (x > 0 ? -1 : 1);
}

function likenessOf(boats: Float64Array, at: number): number {
  let hash = Math.imul(Math.floor(boats[at + X] / ALIKE.blocks), 0x9e3779b1);
  hash = Math.imul(hash ^ Math.floor(boats[at + Z] / ALIKE.blocks), 0x85ebca6b);
  hash = Math.imul(hash ^ Math.floor(boats[at + VX] / ALIKE.speed), 0xc2b2ae35);
  hash = Math.imul(hash ^ Math.floor(boats[at + VZ] / ALIKE.speed), 0x27d4eb2f);
  hash = Math.imul(hash ^ Math.floor(boats[at + SPIN] / ALIKE.spin), 0x165667b1);
  hash = Math.imul(hash ^ boats[at + CLASS], 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Copies the best `width` children into the beam, and gives how many those are. */
function keepBest(children: Float64Array, born: number, beam: Float64Array, width: number): number {
  const bests = new Float64Array(CLASSES.risks * CLASSES.yaws).fill(Number.NEGATIVE_INFINITY);
  for (let at = 0; at < born * FIELDS; at += FIELDS) {
    bests[children[at + CLASS]] = Math.max(bests[children[at + CLASS]], children[at + SCORE]);
  }
  const leader = Math.max(...bests);
  const rankOf = (at: number): number => {
    const behind = leader - children[at + SCORE] - FORGIVEN * (leader - bests[children[at + CLASS]]);
    return Math.min(RANKS - 1, Math.floor(behind * RANKS_A_BLOCK));
  };
  const counts = new Int32Array(RANKS);
  for (let at = 0; at < born * FIELDS; at += FIELDS) counts[rankOf(at)]++;
  let [last, room] = [0, width];
  while (last < RANKS - 1 && counts[last] <= room) room -= counts[last++];
  let kept = 0;
  for (let at = 0; at < born * FIELDS; at += FIELDS) {
    const rank = rankOf(at);
    if (rank > last || (rank === last && room-- <= 0)) continue;
    for (let field = 0; field < FIELDS; field++) beam[kept * FIELDS + field] = children[at + field];
    kept++;
  }
  return kept;
}

/** The boat that crossed the line first, or -1. */
function winnerOf(boats: Float64Array, count: number): number {
  let winner = -1;
  const ticksPast = (at: number): number => boats[at + Z] / boats[at + VZ];
  for (let at = 0; at < count * FIELDS; at += FIELDS) {
    if (boats[at + LAP] === LAPS && (winner < 0 || ticksPast(at) > ticksPast(winner))) winner = at;
  }
  return winner;
}

/** Moves each boat's recent choices into a table, beside the place of its earlier ones in the table before. */
function packHistories(beam: Float64Array, count: number): Int32Array {
  const table = new Int32Array(2 * count);
  for (let boat = 0; boat < count; boat++) {
    table[2 * boat] = beam[boat * FIELDS + HISTORY];
    table[2 * boat + 1] = beam[boat * FIELDS + RECENT];
    beam[boat * FIELDS + HISTORY] = boat;
    beam[boat * FIELDS + RECENT] = 0;
  }
  return table;
}

function keysOf(boats: Float64Array, at: number, histories: Int32Array[], recent: number): string {
  let digits = boats[at + RECENT].toString(8).padStart(recent, '0');
  let boat = boats[at + HISTORY];
  for (const table of histories.slice(1).reverse()) {
    digits = table[2 * boat + 1].toString(8).padStart(PACKED, '0') + digits;
    boat = table[2 * boat];
  }
  return [...digits].map((digit) => CHOICES[Number(digit)].repeat(HELD_TICKS)).join('');
}
