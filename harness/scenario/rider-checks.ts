// Whether several riders can all start as they are told to.
import type { Era } from '../eras/era.js';
import type { Refuse } from '../input/reader.js';
import { listOr } from '../input/words.js';
import {
  type BlockBox,
  driversStart,
  type OtherRider,
  type Scenario,
  type Start,
  startsOnFoot,
} from '../model/index.js';
import { checkDismount, checkSize, checkStart } from './route-checks.js';

export function riderNamesOf({ rider, riders = [] }: Partial<Scenario>): string[] {
  return [rider?.name ?? [], ...riders.map((other) => other.rider.name)].flat();
}

export function checkRiders(
  scenario: Partial<Scenario>,
  boxes: (BlockBox | undefined)[],
  era: Era | undefined,
  refuse: Refuse,
): void {
  const { course, start, rider, riders = [], expect = [] } = scenario;
  const names = riderNamesOf(scenario);
  const taken = [rider?.name ?? 'Rider1'];
  for (const [index, other] of riders.entries()) {
    const refuseOwn: Refuse = (message, ...path) => refuse(message, 'riders', index, ...path);
    const { name } = other.rider;
    if (taken.some((each) => each.toLowerCase() === name.toLowerCase()) || /^Onlooker1_\d+$/i.test(name)) {
      refuseOwn(`Another player is called ${name}. Choose another name.`, 'name');
    }
    taken.push(name);
    checkDismount(other.ride, refuseOwn);
    checkSize(other.start, { ride: other.ride }, refuseOwn);
    if (!era || !start) continue;
    checkStart(other.start, boxes, course, era, (message) => refuseOwn(message, 'start'));
    if (!startsOnFoot(other.start)) checkRoom({ start, riders }, other, era, (message) => refuseOwn(message, 'start'));
  }
  for (const [index, { rider: meant }] of expect.entries()) {
    if (meant && rider && !names.includes(meant)) refuse(tellUnknownRider(meant, names), 'expect', index, 'rider');
  }
}

export function tellUnknownRider(name: string, names: string[]): string {
  const fix = names.length > 0 ? `Use ${listOr(names)}.` : 'Give a rider that name, or remove this.';
  return `No rider is called ${name}. ${fix}`;
}

function checkRoom(
  scenario: { start: Start; riders: OtherRider[] },
  other: OtherRider,
  era: Era,
  refuse: Refuse,
): void {
  const { start, riders } = scenario;
  const [x, z] = other.start.at;
  const earlier = [start, ...riders.slice(0, riders.indexOf(other)).map((each) => each.start)];
  const { width } = era.hull;
  const inTheWay = earlier
    .filter((each) => !startsOnFoot(each))
    .filter(({ at }) => Math.abs(at[0] - x) < width && Math.abs(at[1] - z) < width);
  const drivers = driversStart(scenario, other);
  const fix = 'Give this rider a start.at of their own.';
  if (!drivers && inTheWay[0]) {
    refuse(`This boat would start inside the one at [${inTheWay[0].at.join(', ')}]: a hull is ${width} blocks wide.`);
  }
  if (!drivers) return;
  if (inTheWay.length >= era.seatsIn(drivers.boat)) {
    refuse(`On Minecraft ${era.version}, the boat at [${x}, ${z}] has no seat left. ${fix}`);
  } else if (other.start.boat || other.start.board.by !== 'click') {
    refuse(`A passenger clicks the boat of its driver. Remove boat and board. Or: ${fix}`);
  }
}
