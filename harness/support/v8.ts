import { setFlagsFromString } from 'node:v8';

/** For Wakeline's own processes. A program that uses the API keeps its settings. */
export function tuneV8(): void {
  // A ride's chunks are many megabytes of buffers, for which V8 would collect its whole heap after every ride.
  setFlagsFromString('--heap-growing-percent=400');
  // A run is over before the default, nine times as much, has repaid the compiler's time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
}
