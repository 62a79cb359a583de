import { join } from 'node:path';
import { asRecord, asText } from '../../common/records.js';
import { envVarsIn } from '../../dbt/compile-cache/project-files.js';
import { isSecretKey } from '../../dbt/config/profile.js';
import { looksSecret, SECRET_PREFIX } from '../../dbt/config/secret-names.js';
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

/** Besides dbt's own, these keys hold credentials in the settings that an adapter passes on to its driver. */
const CREDENTIAL_KEY = /passw|(api|account)_?key$|connection_string|authorization/i;
/** A credential inside an address, as in `md:shop?motherduck_token=…` or `postgresql://me:…@host`. */
const CREDENTIAL_IN_TEXT = /(?:token|password|pwd|secret)\s*=\s*([^\s&;]+)|:\/\/[^\s/:@]+:([^\s/@]+)@/gi;
const ANY_JINJA = '{{}}';

function isCredential(key: string, value: unknown): boolean {
  return isSecretKey(key) || (typeof value === 'string' && CREDENTIAL_KEY.test(key));
}

/** The credentials inside a value. One that Jinja gives is `ANY_JINJA`. */
function credentialsIn(value: unknown): string[] {
  const text = (asText(value) ?? '').replace(/\{\{.*?\}\}/gs, ANY_JINJA).replace(/['"]/g, '');
  return [...text.matchAll(CREDENTIAL_IN_TEXT)].map(([, named, inUrl]) => named ?? inUrl ?? '');
}

/**
 * The variables that a target, or any part of it, reads. Those with a default are left out unless they are
 * credentials: a workflow would set them to the empty string, which overrides the default.
 */
export function variablesOf(value: unknown, isSecret = false): Variable[] {
  if (Array.isArray(value)) return value.flatMap((item) => variablesOf(item, isSecret));
  if (isMapping(value))
    return Object.entries(value).flatMap(([key, item]) =>
      variablesOf(item, isSecret || isCredential(key, item)),
    );
  const holdsSecret = isSecret || credentialsIn(value).length > 0;
  return envVarsIn(asText(value) ?? '').named.flatMap(([name, required]) =>
    required || isSecret ? [{ name, secret: holdsSecret || looksSecret(name) }] : [],
  );
}

/** The target with every credential replaced by a variable, so that it can be committed. `prefix` tells one target's variables from another's. */
export function withoutSecrets(target: Record<string, unknown>, prefix = ''): Record<string, unknown> {
  const replaced = (value: unknown, key: string, within: string): unknown => {
    const isWrittenOut = isCredential(key, value)
      ? !/^\{\{[^,]*\}\}$/.test(asText(value) ?? '')
      : credentialsIn(value).some((each) => each !== ANY_JINJA);
    const name = `${within}${key}`.toUpperCase().replace(/\W/g, '_');
    if (isWrittenOut) return `{{ env_var('${SECRET_PREFIX}_${name}') }}`;
    // The items of a list have the same keys, so their variables are numbered.
    if (Array.isArray(value))
      return value.map((item, at) =>
        isMapping(item)
          ? withoutSecrets(item, `${name}_${at + 1}_`)
          : replaced(item, String(at + 1), `${name}_`),
      );
    return isMapping(value) ? withoutSecrets(value, within) : value;
  };
  // A key file stays on the developer's machine.
  const entries = Object.entries(target).map(([key, value]) =>
    key === 'private_key_path' ? (['private_key', ''] as const) : ([key, value] as const),
  );
  const keyFile = `{{ env_var('${prefix}KEYFILE') }}`;
  return Object.fromEntries(
    entries.map(([key, value]) => [key, key === 'keyfile' ? keyFile : replaced(value, key, prefix)]),
  );
}
