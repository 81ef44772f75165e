/** Spigot serves its connections on a thread of their own. In simulated time that runs only while the main one sleeps. */
export class NetworkThread {
  private mainWorks = false;
  private readonly waiting: (() => void)[] = [];

  run(job: () => void): void {
    if (this.mainWorks) this.waiting.push(job);
    else job();
  }

  setMainWorking(working: boolean): void {
    this.mainWorks = working;
    if (!working) for (const job of this.waiting.splice(0)) job();
  }
}
