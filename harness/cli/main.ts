import { CommanderError } from 'commander';
import { plainLines } from '../report/terminal-text.js';
import { RunError, UsageError } from '../support/errors.js';
import { tuneV8 } from '../support/v8.js';
import { createProgram } from './program.js';

tuneV8();

// `wakeline run --list | head` closes the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitStatusOf(error);
}

function exitStatusOf(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const expected = error instanceof UsageError || error instanceof RunError;
  console.error(expected ? plainLines(error.message) : error);
  return error instanceof UsageError ? 2 : 3;
}
