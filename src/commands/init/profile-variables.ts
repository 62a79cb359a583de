import { join } from 'node:path';
import { asRecord, asText } from '../../common/records.js';
import { envVarsIn } from '../../dbt/compile-cache/project-files.js';
import { isSecretKey } from '../../dbt/config/profile.js';
import type { Setup } from '../../dbt/config/setup.js';
import { isMapping, readDbtYaml } from '../../dbt/config/yaml.js';

export interface Variable {
  name: string;
  secret: boolean;
}

/** The profile's targets, not rendered. */
export function rawTargets(setup: Setup): Record<string, unknown> {
  const file = join(setup.profilesDir, 'profiles.yml');
  return asRecord(asRecord(asRecord(readDbtYaml(file, 'bad-profile', setup))[setup.profileName]).outputs);
}

/** Those with a default are left out: a workflow would set them to the empty string, which overrides it. */
export function variablesOf(target: Record<string, unknown>): Variable[] {
  return Object.entries(target).flatMap(([key, value]) =>
    [...envVarsIn(asText(value) ?? JSON.stringify(value)).named].flatMap(([name, required]) =>
      required || isSecretKey(key)
        ? [{ name, secret: isSecretKey(key) || name.startsWith('DBT_ENV_SECRET') }]
        : [],
    ),
  );
}

/** The target with every credential replaced by a variable, so that it can be committed. `prefix` tells one target's variables from another's. */
export function withoutSecrets(target: Record<string, unknown>, prefix = ''): Record<string, unknown> {
  const variable = (key: string): string => `{{ env_var('DBT_ENV_SECRET_${prefix}${key.toUpperCase()}') }}`;
  const replaced = (value: unknown, key: string): unknown => {
    if (isSecretKey(key) && !/^\{\{[^,]*\}\}$/.test(asText(value) ?? '')) return variable(key);
    if (Array.isArray(value)) return value.map((item) => replaced(item, ''));
    return isMapping(value) ? withoutSecrets(value, prefix) : value;
  };
  // A key file stays on the developer's machine.
  const entries = Object.entries(target).map(([key, value]) =>
    key === 'private_key_path' ? (['private_key', ''] as const) : ([key, value] as const),
  );
  return Object.fromEntries(entries.map(([key, value]) => [key, replaced(value, key)]));
}
