// Adds `drive` to a pilot. Once the laps are done the driver pulls up, for as long as the rider does nothing else.
import type { ClientView, Driver, Pilot, Route, ShownBoat, Steerable } from '../era.js';
import type { Key } from '../keys.js';
import type { Sight } from './ground.js';
import type { Navigator } from './navigator.js';

/** What an era has to give. */
export interface Racing {
  cellAt(view: ClientView, x: number, z: number, level: number): number;
  racerFor(route: Route, sight: Sight): EraRacer;
}

export interface EraRacer {
  navigator: Navigator;
  keysFor(boat: ShownBoat, others: readonly ShownBoat[]): readonly Key[];
}

/** By these, `keep` tells that the rider's last keys were a driver's. */
const driversKeys = new WeakSet<readonly Key[]>();

export function withDriver(pilot: Omit<Pilot, 'drive' | 'rest'>, rider: Steerable, racing: Racing): Pilot {
  let driver: Driver | undefined;
  const instead =
    <Given extends unknown[], Result>(act: (...given: Given) => Result) =>
    (...given: Given): Result => {
      driver = undefined;
      return act(...given);
    };
  return {
    begin: instead(pilot.begin),
    face: instead(pilot.face),
    turn: instead(pilot.turn),
    steer: instead(pilot.steer),
    row: instead(pilot.row),
    letGo: instead(pilot.letGo),
    leave: instead(pilot.leave),
    keep: (held) => (driver && driversKeys.has(held) ? driver.keys() : pilot.keep(held)),
    rest: () => driver?.keys() ?? [],
    drive(route) {
      pilot.letGo();
      driver = driverOf(route, rider, racing);
      return driver;
    },
  };
}

function driverOf(route: Route, rider: Steerable, racing: Racing): Driver {
  // It is only looked through while the rider is seated. Their view is another after each login.
  const view = (): ClientView => rider.session?.view as ClientView;
  const racer = racing.racerFor(route, {
    cellAt: (x, z, level) => racing.cellAt(view(), x, z, level),
    get changes() {
      return view().terrain.changes;
    },
  });
  return {
    progress: racer.navigator,
    keys() {
      const boat = rider.session?.view.vehicle;
      if (!boat) return marked([]);
      const others = [...view().boats.values()].filter((each) => each !== boat);
      return marked(racer.keysFor(boat, others));
    },
  };
}

function marked(keys: readonly Key[]): readonly Key[] {
  driversKeys.add(keys);
  return keys;
}
