import { gameData } from '../physics/blocks.js';
import { toObstacle } from '../physics/box.js';
import { headingTo } from '../physics/heading.js';
import type { ClientboundPacket } from '../physics/packets.js';
import type { Recorder } from '../recording/recorder.js';
import type { RegionGrid } from '../scenario/types.js';
import { horizontalDistance, type Point, type Spot, wrapDegrees } from '../support/geometry.js';
import { type GameClient, OWN_PLAYER } from './client.js';
import { Clipper } from './clipper.js';
import { FreeBoat } from './free-boat.js';
import { describePacket } from './packet-notes.js';
import type { Key } from './player.js';
import type { Session } from './session.js';
import type { ShownBoat } from './shown-boat.js';
import { TerrainSurvey } from './terrain.js';

const SURVEY_EVERY_TICKS = 10;
/** A boat further than this from the start is not the one to board. */
const START_BLOCKS = 2;

export interface RiderOptions {
  /** Where the boat starts, in the server's coordinates. */
  start: Spot;
  clipAt?: RegionGrid;
  surveysTerrain: boolean;
}

/** The player in the boat. It records what it is shown, and follows its boat across ids and reconnections. */
export class Rider {
  /** `null` while offline. */
  session: Session | null = null;
  /** Where the shown boat last crashed. */
  crashedAt: Point | null = null;
  /** The boat that it is in or was last in, even if that is gone. */
  private ridden: ShownBoat | null = null;
  private free: FreeBoat | null = null;
  private readonly clipper: Clipper | undefined;
  private readonly survey = new TerrainSurvey();
  private ticks = 0;

  constructor(
    private readonly recorder: Recorder,
    private readonly options: RiderOptions,
  ) {
    this.clipper = options.clipAt && new Clipper(options.clipAt);
  }

  get seated(): boolean {
    return Boolean(this.session?.client.vehicle);
  }

  /** The boat that it is shown as its own: before boarding, the one at the start. */
  get boat(): ShownBoat | null {
    const boats = this.session?.client.boats;
    if (!boats) return null;
    if (this.ridden) return boats.get(this.ridden.id) ?? null;
    const atStart = ({ body }: ShownBoat): boolean =>
      horizontalDistance(body.position, this.options.start) < START_BLOCKS;
    return [...boats.values()].findLast(atStart) ?? null;
  }

  get yaw(): number {
    return this.session?.client.player.yaw ?? 0;
  }

  set yaw(degrees: number) {
    if (this.session) this.session.client.player.yaw = Math.fround(degrees);
  }

  /** Takes over a session that has joined, or with `null` goes offline. */
  use(session: Session | null): void {
    this.session?.quit();
    this.session = session;
    if (session) session.watch = (packet, apply) => this.witness(session.client, packet, apply);
  }

  /** Returns whether there was a boat to click. */
  clickBoat(): boolean {
    const { boat } = this;
    if (boat) this.session?.client.rightClick(boat);
    return boat !== null;
  }

  /** Looks at the water where the boat is to start, and uses the boat item in its hand. */
  placeBoat(surface: number): void {
    if (!this.session) return;
    const { player } = this.session.client;
    const { start } = this.options;
    const eyeHeight = player.position.y + 1.62 - surface;
    const pitch = (Math.atan2(eyeHeight, horizontalDistance(player.position, start)) * 180) / Math.PI;
    const yaw = headingTo({ x: start.x - player.position.x, z: start.z - player.position.z });
    this.session.send('look', { yaw, pitch, onGround: player.onGround });
    const heldItem = { blockId: gameData.itemsByName.boat?.id, itemCount: 1, itemDamage: 0 };
    const intoTheAir = { location: { x: -1, y: -1, z: -1 }, direction: -1, cursorX: 0, cursorY: 0, cursorZ: 0 };
    this.session.send('block_place', { ...intoTheAir, heldItem });
    this.session.send('look', { yaw: player.yaw, pitch: player.pitch, onGround: player.onGround });
  }

  releaseFreeBoat(): void {
    if (this.boat && this.session) this.free = new FreeBoat(this.boat.body, this.session.chunks);
  }

  tick(keys: readonly Key[], lateMs: number): void {
    if (!this.session) return;
    const { client, chunks } = this.session;
    this.session.standsStill = this.ridden === null;
    const free = this.free?.tick(client);
    const from = client.vehicle?.body.position;
    const crash = client.tick(keys);
    if (client.vehicle && from) this.clipper?.clip(client.vehicle, from);
    const { boat, recorder } = this;
    // A correction can put the rider in their own boat's way for a tick. That stops it, but is no crash.
    if (crash?.cause === 'collision' && boat && crash.touching.some(({ name }) => name !== OWN_PLAYER)) {
      this.crashedAt = boat.body.position;
      recorder.add({ type: 'shownCrash', at: this.crashedAt, touching: crash.touching.map(toObstacle) });
    }
    recorder.add({
      type: 'shown',
      boat: boat && { id: boat.id, ...boat.body.position, yaw: boat.body.yaw },
      rider: { ...client.player.position, vehicle: client.vehicle?.id ?? null },
      free,
      lateMs,
    });
    if (this.options.surveysTerrain && boat && this.ticks++ % SURVEY_EVERY_TICKS === 0) {
      const obstacles = [boat.body.position, boat.serverPosition].flatMap((at) => this.survey.around(at, chunks));
      if (obstacles.length > 0) recorder.add({ type: 'terrain', obstacles });
    }
  }

  private witness(client: GameClient, packet: ClientboundPacket, apply: () => void): void {
    const { recorder } = this;
    const text = describePacket(packet, client, recorder.zero);
    if (text) recorder.add({ type: 'packet', name: packet.name, text });
    const before = this.ridden;
    const from = before?.body.position;
    const { yaw } = client.player;
    apply();

    const degrees = Math.abs(wrapDegrees(client.player.yaw - yaw));
    if (degrees > 0) recorder.add({ type: 'viewTurned', degrees });
    this.ridden = client.vehicle ?? (before && client.boats.get(before.id)) ?? before;
    const to = this.ridden?.body.position;
    if (from && to && to !== from) recorder.add({ type: 'moved', from, to, replaced: this.ridden !== before });
  }
}
