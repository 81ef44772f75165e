/** For the downloads and builds that come before any server, which can take minutes. */
export interface Opening {
  /** Ends them. */
  signal?: AbortSignal;
  /** Is told what is being done, a line at a time. */
  onProgress?: (line: string) => void;
}
