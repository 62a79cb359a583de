// A program, so that a test can see whether the process ends by itself after a read.
import { openSnowflake } from '../../../src/warehouse/snowflake/reader.js';

const target = JSON.parse(process.argv[2]);
const reader = openSnowflake({ target, profileFile: 'profiles.yml', workDir: '.', timeoutMs: 3_000 })!;
await reader.catalog([]).catch((error) => console.log(`${error.code}: ${error.message}`));
await reader.close();
await new Promise(setImmediate);
console.log(`timers: ${process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length}`);
