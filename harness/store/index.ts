export { openRunFolder } from './folder.js';
export { logPath, recordingPath } from './names.js';
export { readResults, runFolderOf, writeResults } from './results.js';
