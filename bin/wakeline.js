#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a checkout has this script. An installed package is already built.
const ready = new URL('../scripts/ready.js', import.meta.url);
if (existsSync(ready)) await import(ready.href);
await import('../dist/cli/main.js');
