const UNWOUND_BEYOND = 200;

/** The part of a link that keeps the view from flashing. WholeTurns.java does the same on Spigot, and says why. */
export class WholeTurns {
  private yaw = 0;
  private underWay = 0;

  heard(clientYaw: number): void {
    if (Math.abs(clientYaw - this.yaw) < 180) this.underWay = 0;
    this.yaw = clientYaw + this.underWay;
  }

  unwind(): number {
    if (Math.abs(this.yaw) <= UNWOUND_BEYOND) return 0;
    const turns = -360 * Math.round(this.yaw / 360);
    this.yaw += turns;
    this.underWay += turns;
    return turns;
  }
}
