/** With minecraft-protocol's names. */
export interface Packet {
  name: string;
  data: unknown;
}

/** What a view needs of its Mineflayer bot. */
export interface Connection {
  send(name: string, data: unknown): void;
  worldShape(): WorldShape;
}

export interface WorldShape {
  minY: number;
  height: number;
  skyLight: boolean;
}
