import type { ClientView, Era, Packet, Pilot, ShownBoat } from '../eras/era.js';
import type { Key } from '../eras/keys.js';
import {
  headingTo,
  horizontalDistance,
  type Move,
  type Point,
  type RegionGrid,
  type Spot,
  wrapDegrees,
} from '../model/index.js';
import { Clipper } from './clipper.js';
import type { Recorder } from './recorder.js';
import type { Session } from './session.js';
import { TerrainSurvey } from './terrain.js';

const SURVEY_EVERY_TICKS = 10;
/** A boat further than this from the start is not the one to board. */
const START_BLOCKS = 2;
const HAND_OFF_TICKS = 40;
const HEADINGS_KEPT = 1000;
const SAME_HEADING_DEGREES = 0.01;

export interface RiderOptions {
  era: Era;
  /** Where the boat starts, in the server's coordinates. */
  start: Spot;
  clipAt?: RegionGrid;
  surveysTerrain: boolean;
}

/** The player in the boat. It records what it is shown, and follows its boat across ids and reconnections. */
export class Rider {
  readonly pilot: Pilot;
  /** `null` while offline. */
  session: Session | null = null;
  /** Where the shown boat last crashed. */
  crashedAt: Point | null = null;
  /** The keys move it on foot too. Else a rider who is put out of the boat treads water where they land. */
  walks = false;
  /** It got out of its own accord, and has not been seated since. */
  hasLeft = false;
  /** It has turned its view to a place, so a click is on what is there. */
  hasLooked = false;
  /** Since it last sat. Without end if it left of its own accord. */
  private ticksOnFoot = 0;
  private startedOnFoot = false;
  /** A seat that it is given now begins a stretch of the ride, as at the end of the step `board`. */
  private awaitsSeat = false;
  /** The boat that it is in or was last in, even if that is gone. */
  private ridden: ShownBoat | null = null;
  /** Where that boat was before a reconnect is no place to have jumped from. */
  private seenBeforeLogin: ShownBoat | null = null;
  /** What the refusals since the last tick come to. The rider never sees the places in between. */
  private setback: Move | undefined;
  private free: (() => Spot) | undefined;
  private readonly clipper: Clipper | undefined;
  private readonly survey = new TerrainSurvey();
  /** The latest that it has faced. */
  private readonly headings: number[] = [];
  private readonly unmodelled = new Set<string>();
  private ticks = 0;

  constructor(
    private readonly recorder: Recorder,
    private readonly options: RiderOptions,
  ) {
    this.pilot = options.era.createPilot(this);
    this.clipper = options.clipAt && new Clipper(options.clipAt);
  }

  get seated(): boolean {
    return Boolean(this.session?.view.vehicle);
  }

  /** It is out of the boat, and not just for the moment that a hand-off takes. */
  get isOnFoot(): boolean {
    return !this.seated && (this.hasLeft || this.ticksOnFoot > HAND_OFF_TICKS);
  }

  /** The boat that it is shown as its own: before boarding, the one at the start. */
  get boat(): ShownBoat | null {
    const boats = this.session?.view.boats;
    if (!boats) return null;
    if (this.ridden) return boats.get(this.ridden.id) ?? null;
    if (this.startedOnFoot) return null;
    const atStart = ({ position }: ShownBoat): boolean =>
      horizontalDistance(position, this.options.start) < START_BLOCKS;
    return [...boats.values()].findLast(atStart) ?? null;
  }

  get yaw(): number {
    return this.session?.view.player.yaw ?? 0;
  }

  set yaw(degrees: number) {
    if (this.session) this.session.view.player.yaw = Math.fround(degrees);
  }

  /** Takes over a session that has joined, or with `null` goes offline. */
  use(session: Session | null): void {
    this.session?.quit();
    this.session = session;
    if (!session) return;
    session.watch = (packet, apply) => this.witness(session.view, packet, apply);
    // The packets of the login have been handled, and may have seated it.
    this.seenBeforeLogin = this.ridden;
    this.ridden = session.view.vehicle ?? this.ridden;
    if (this.seated) this.hasLeft = false;
  }

  /** Goes offline, and the server is not told. Gives the session that it had. */
  cutOff(): Session | null {
    const { session } = this;
    session?.cutOff();
    this.session = null;
    return session;
  }

  /** The boat that it knew is gone, and it is to board one at the start. */
  forgetBoat(): void {
    this.ridden = this.crashedAt = null;
    this.pilot.letGo();
  }

  startOnFoot(): void {
    this.startedOnFoot = this.awaitsSeat = true;
  }

  /** What it has just asked of the server may get it a seat. */
  expectSeat(): void {
    this.awaitsSeat ||= this.hasLeft;
  }

  /** From now on its keys move it on foot. Nobody walks with a menu open. */
  setOut(): void {
    this.recorder.add({ type: 'mark', mark: 'walk' });
    this.session?.view.hands.inventory.closeMenu();
    this.walks = true;
  }

  /** By the shorter way round. */
  turnTo(direction: Spot): void {
    if (direction.x !== 0 || direction.z !== 0) this.yaw += wrapDegrees(headingTo(direction) - this.yaw);
  }

  lookAt(place: Point): void {
    if (!this.session) return;
    const { hands, player } = this.session.view;
    const { eye } = hands;
    this.turnTo({ x: place.x - eye.x, z: place.z - eye.z });
    player.pitch = Math.fround((Math.atan2(eye.y - place.y, horizontalDistance(eye, place)) * 180) / Math.PI);
    hands.aim = place;
    this.hasLooked = true;
  }

  /** Returns whether there was a boat to click. */
  clickBoat(): boolean {
    const boat = this.boatToBoard();
    if (boat) this.session?.view.rightClick(boat);
    return boat !== undefined;
  }

  /** Turns to the boat that `clickBoat` would click, and gives how far away it is. */
  faceBoat(): number | undefined {
    // A 1.8 client goes on moving a boat that its player has left, so the one to click is where the packets say.
    const to = this.boatToBoard()?.serverPosition;
    const from = this.session?.view.player.position;
    if (!to || !from) return undefined;
    this.yaw = headingTo({ x: to.x - from.x, z: to.z - from.z });
    return horizontalDistance(from, to);
  }

  /** Looks at the water where the boat is to start, and uses the boat item in its hand. */
  placeBoat(surface: number): void {
    if (!this.session) return;
    const { player } = this.session.view;
    const { start } = this.options;
    const eyeHeight = player.position.y + 1.62 - surface;
    const pitch = (Math.atan2(eyeHeight, horizontalDistance(player.position, start)) * 180) / Math.PI;
    const yaw = headingTo({ x: start.x - player.position.x, z: start.z - player.position.z });
    this.session.view.useBoatItem({ yaw, pitch });
  }

  releaseFreeBoat(): void {
    if (this.boat) this.free = this.session?.view.freeTwin(this.boat);
  }

  tick(keys: readonly Key[], lateMs: number): void {
    if (!this.session) return;
    const { view } = this.session;
    this.recordSetback();
    this.noticeSeat(keys);
    view.standsStill = this.ridden === null && !this.startedOnFoot;
    view.walks = this.walks;
    if (this.yaw !== this.headings.at(-1) && this.headings.push(this.yaw) > HEADINGS_KEPT) this.headings.shift();
    const free = this.free?.();
    const from = view.vehicle?.position;
    const touching = view.advance(keys);
    if (view.vehicle && from) this.clipper?.clip(view.vehicle, from);
    const { boat, recorder } = this;
    if (touching && boat) {
      this.crashedAt = boat.position;
      recorder.add({ type: 'shownCrash', at: this.crashedAt, touching });
    }
    if (view.unmodelled && !this.unmodelled.has(view.unmodelled)) {
      this.unmodelled.add(view.unmodelled);
      recorder.add({ type: 'unmodelled', what: view.unmodelled, at: view.player.position });
    }
    const touched = view.touched.find((name) => this.options.era.blocks.has(name));
    recorder.add({
      type: 'shown',
      boat: boat && { id: boat.id, ...boat.position, yaw: boat.yaw },
      rider: { ...view.player.position, vehicle: view.vehicle?.id ?? null },
      free,
      ...(view.halted && { halted: true }),
      ...(view.unsent && { unsent: true }),
      ...(touched && { touched }),
      lateMs,
    });
    if (this.options.surveysTerrain && (boat || this.startedOnFoot) && this.ticks++ % SURVEY_EVERY_TICKS === 0) {
      const places = boat ? [boat.position, boat.serverPosition] : [view.player.position];
      const obstacles = places.flatMap((at) => this.survey.around(at, view.terrain));
      if (obstacles.length > 0) recorder.add({ type: 'terrain', obstacles });
    }
  }

  private noticeSeat(keys: readonly Key[]): void {
    this.ticksOnFoot = this.seated ? 0 : keys.includes('sneak') ? Number.POSITIVE_INFINITY : this.ticksOnFoot + 1;
    if (this.seated) this.walks = false;
    if (this.startedOnFoot) this.expectSeat();
    if (!this.awaitsSeat || !this.seated) return;
    this.awaitsSeat = false;
    this.pilot.letGo();
    this.releaseFreeBoat();
    this.recorder.add({ type: 'mark', mark: 'aboard' });
  }

  /** Its own, or if that is gone the nearest that is empty. */
  private boatToBoard(): ShownBoat | undefined {
    if (this.boat || !(this.ridden || this.startedOnFoot) || !this.session) return this.boat ?? undefined;
    const { boats, player } = this.session.view;
    const away = ({ position }: ShownBoat): number => horizontalDistance(position, player.position);
    return [...boats.values()].filter(({ hasPassenger }) => !hasPassenger).sort((a, b) => away(a) - away(b))[0];
  }

  private witness(view: ClientView, packet: Packet, apply: () => void): void {
    const { recorder } = this;
    const text = view.describe(packet, recorder.zero);
    if (text) recorder.add({ type: 'packet', name: packet.name, text });
    const before = this.ridden;
    const from = before === this.seenBeforeLogin ? undefined : before?.position;
    const { yaw, position: stood } = view.player;
    const wasOnFoot = (before || this.startedOnFoot) && !view.vehicle;
    apply();

    const { position: stands } = view.player;
    if (wasOnFoot && !view.vehicle && horizontalDistance(stood, stands) > 0) {
      recorder.add({ type: 'placed', from: stood, to: stands });
    }
    const degrees = Math.abs(wrapDegrees(view.player.yaw - yaw));
    if (degrees > 0) {
      const faced = this.headings.some((each) => Math.abs(wrapDegrees(view.player.yaw - each)) < SAME_HEADING_DEGREES);
      recorder.add({ type: 'viewTurned', degrees, ...(faced && { toEarlierHeading: true }) });
    }
    if (view.vehicle) this.hasLeft = false;
    this.ridden = view.vehicle ?? (before && view.boats.get(before.id)) ?? before;
    const { refusal, glide, flashDegrees } = view.correctionIn?.(packet) ?? {};
    if (flashDegrees) recorder.add({ type: 'viewTurned', degrees: flashDegrees, flash: true });
    const to = glide?.to ?? this.ridden?.position;
    if (!from || !to || to === from) return;
    const move: Move = { type: 'moved', from, to, replaced: this.ridden !== before };
    if (refusal) this.setback = { ...move, from: this.setback?.from ?? from, refusal };
    else {
      this.recordSetback();
      recorder.add(glide ? { ...move, glideTicks: glide.ticks } : move);
    }
  }

  private recordSetback(): void {
    if (this.setback) this.recorder.add(this.setback);
    this.setback = undefined;
  }
}
