// Prints the path of Paper's launcher, for the tests that take a jar: of the given version, or the newest that is ridden.
import { newestPaper } from '../dist/servers/paper-versions.js';
import { downloadPaper } from '../dist/servers/real/paper.js';

console.log(await downloadPaper(process.argv[2] || newestPaper()));
