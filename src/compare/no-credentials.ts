import { join } from 'node:path';
import { writeWhole } from '../common/files.js';
import { isRecord } from '../common/records.js';
import type { CompileContext } from '../dbt/cli/compiler.js';
import type { ProjectFiles } from '../dbt/compile-cache/project-files.js';
import { isSecretKey, profileText } from '../dbt/config/profile.js';

const PLACEHOLDER = 'unavailable';
const NUMBERS: Record<string, number> = { port: 1, threads: 1, connect_timeout: 1, retries: 0 };

/** dbt insists on these, even for a command that never connects. */
const REQUIRED_SECRETS = ['password', 'pass', 'token'];

/**
 * Lets dbt compile without credentials, as on a fork: a profile in `dir` has placeholders for whatever
 * is missing and no secret, and templates that need a connection are left out.
 */
export function withoutCredentials(
  context: CompileContext,
  dir: string,
  scans: ProjectFiles[],
): CompileContext {
  const { setup, profile } = context;
  const settings = Object.entries(profile.target).flatMap(([key, value]): [string, unknown][] => {
    if (isSecretKey(key)) return REQUIRED_SECRETS.includes(key) ? [[key, PLACEHOLDER]] : [];
    if (isRecord(value) || Array.isArray(value) || key === 'authenticator' || key === 'private_key_path')
      return [];
    const isMissing = typeof value === 'string' && (value === '' || /\{[{%]/.test(value));
    if (key in NUMBERS) return [[key, isMissing ? NUMBERS[key] : Number(value)]];
    return [
      [key, isMissing ? PLACEHOLDER : value === 'true' || value === 'false' ? value === 'true' : value],
    ];
  });
  const target = Object.fromEntries(settings);
  writeWhole(join(dir, 'profiles.yml'), profileText(setup.profileName, profile.targetName, target));
  const required = scans.flatMap(({ envVars }) =>
    [...envVars].filter(([name, needed]) => needed && !setup.env[name]),
  );
  const env = Object.fromEntries(required.map(([name]) => [name, PLACEHOLDER]));
  return {
    ...context,
    offline: true,
    keepParse: false,
    env,
    setup: { ...setup, profilesDir: dir, env: { ...setup.env, ...env } },
  };
}
