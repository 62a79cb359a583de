import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type snowflake from 'snowflake-sdk';
import { type HttpClient, obeyDeadlines } from './deadline.js';

type Driver = typeof snowflake;

let loading: Promise<Driver> | undefined;

export function loadDriver(): Promise<Driver> {
  return (loading ??= load());
}

async function load(): Promise<Driver> {
  // The driver reads these while it loads. Without them it would call the clouds' metadata services.
  Object.assign(process.env, {
    SNOWFLAKE_DISABLE_PLATFORM_DETECTION: 'true',
    SF_TELEMETRY_DISABLE_CONNECTION_SHAPE: '1',
    SNOWFLAKE_DISABLE_MINICORE: '1',
  });
  // The driver reads `__dirname`, which an ESM bundle lacks.
  if (!('__dirname' in globalThis)) {
    Object.assign(globalThis, { __dirname: dirname(fileURLToPath(import.meta.url)) });
  }
  const { default: driver } = await import('snowflake-sdk');
  driver.configure({ logLevel: 'OFF', disableOCSPChecks: true });
  const http = (await import('snowflake-sdk/dist/lib/http/base.js')) as { default: { prototype: unknown } };
  obeyDeadlines(http.default.prototype as HttpClient);
  return driver;
}
