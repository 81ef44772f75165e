// The circuits that `drive` is measured on. Each is walled, and starts at [0.5, 0.5], just past a line along z = 0.

export type XZ = [x: number, z: number];

export interface Circuit {
  /** In blocks, from wall to wall. */
  width: number;
  corners: 'square' | 'round';
  /** The middle of the track. It is both the `through` of a `drive`, and the list of `goto`s. */
  places: XZ[];
}

export const ICES = ['packed_ice', 'blue_ice'] as const;
export const START: XZ = [0.5, 0.5];

// biome-ignore format: one row for each stretch
export const CIRCUITS: Record<string, Circuit> = {
  ring: { width: 14, corners: 'square', places: [[0, 160], [-70, 160], [-70, -30], [0, -30], [0, 0]] },
  hairpins: {
    width: 6,
    corners: 'square',
    places: [
      [0, 90], [-16, 90], [-16, 40], [-44, 40], [-44, 70], [-70, 70],
      [-70, -30], [0, -30], [0, 0],
    ],
  },
  bends: {
    width: 10,
    corners: 'round',
    places: [
      [0, 70], [20, 110], [10, 140], [-25, 150], [-50, 125], [-45, 85], [-75, 55],
      [-110, 45], [-120, 5], [-85, -45], [-30, -60], [0, -35], [0, 0],
    ],
  },
};

/** Each circuit on each ice. */
export const RACES = Object.entries(CIRCUITS).flatMap(([name, circuit]) =>
  ICES.map((ice) => ({ name: `${name}-${ice}`, circuit, ice })),
);

export function lineOf({ width }: Circuit): [XZ, XZ] {
  return [
    [-width / 2, 0],
    [width / 2, 0],
  ];
}

/** The cells that hold the circuit and its walls. */
export function areaOf({ width, places }: Circuit): { min: XZ; max: XZ } {
  const edge = (pick: typeof Math.min, by: number): XZ =>
    [0, 1].map((axis) => pick(...places.map((place) => place[axis] as number)) + by) as XZ;
  return { min: edge(Math.min, -width / 2 - 2), max: edge(Math.max, width / 2 + 1) };
}

export function isTrack({ width, corners, places }: Circuit, cellX: number, cellZ: number): boolean {
  return places.some(([x, z], index) => {
    const [fromX, fromZ] = places.at(index - 1) as XZ;
    const [wayX, wayZ, atX, atZ] = [x - fromX, z - fromZ, cellX + 0.5 - fromX, cellZ + 0.5 - fromZ];
    const share = Math.max(0, Math.min(1, (atX * wayX + atZ * wayZ) / (wayX ** 2 + wayZ ** 2)));
    const [offX, offZ] = [Math.abs(atX - wayX * share), Math.abs(atZ - wayZ * share)];
    return (corners === 'square' ? Math.max(offX, offZ) : Math.hypot(offX, offZ)) < width / 2;
  });
}

/** As a scenario has it. */
export function courseOf(circuit: Circuit, ice: string): object {
  const { min, max } = areaOf(circuit);
  const blocks = [
    { block: ice, from: [min[0], -1, min[1]], to: [max[0], -1, max[1]] },
    { block: 'stone', from: [min[0], 0, min[1]], to: [max[0], 0, max[1]] },
  ];
  for (let z = min[1]; z <= max[1]; z++) {
    for (let x = min[0]; x <= max[0]; x++) {
      const west = x;
      while (isTrack(circuit, x, z)) x++;
      if (x > west) blocks.push({ block: 'air', from: [west, 0, z], to: [x - 1, 0, z] });
    }
  }
  return { blocks, lines: { start: lineOf(circuit) } };
}
