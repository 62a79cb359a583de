import { join, parse } from 'node:path';
import { StatewiseError } from '../../common/errors.js';
import { hashOf } from '../../common/hash.js';
import { addPublicTexts, addValue } from '../../common/public-text.js';
import { asRecord, asText, isRecord } from '../../common/records.js';
import { addSecret } from '../../common/secrets.js';
import { JINJA_START } from '../../parse/jinja/values.js';
import { PythonValue } from '../../parse/yaml/values.js';
import { writeYaml } from '../../parse/yaml/write.js';
import { mentionsOf } from '../templates/mentions.js';
import { renderWithDbt } from './python.js';
import { renderProfileValue, UnsetVariable } from './render.js';
import type { Setup } from './setup.js';
import { readDbtYaml } from './yaml.js';

export interface Profile {
  file: string;
  targetName: string;
  /** The target that dbt uses when it is given none. */
  defaultTarget?: string;
  adapter: string;
  target: Record<string, unknown>;
  /** False when some of its Jinja is beyond us; then only dbt can connect. */
  rendered: boolean;
  /** Environment variables that the target needs and that are not set. */
  unset: string[];
  /** Tells warehouses apart in trace keys, without naming them. */
  location: string;
}

const SECRET_KEY = /^(pass|password|pwd|.*token|.*secret.*|private_key|.*passphrase|keyfile_json)$/i;
/** The keys of a target that say where its relations are. */
export const NAMING_KEYS = ['database', 'dbname', 'schema', 'project', 'dataset', 'catalog', 'path'];
const ADDRESS_KEYS = ['account', 'host', 'server', 'port', 'region_name'];

/** DuckDB names a database after its file. */
export function databaseOf({ target }: Profile): string | undefined {
  const path = asText(target.path);
  return (
    asText(target.database ?? target.dbname ?? target.project ?? target.catalog) ?? (path && parse(path).name)
  );
}

export function isSecretKey(key: string): boolean {
  return SECRET_KEY.test(key);
}

/** What templates can see of the target. */
export function publicTarget({ target, targetName }: Profile): Record<string, unknown> {
  const plain = Object.entries(target).filter(
    ([key, value]) => !isSecretKey(key) && asText(value) !== undefined,
  );
  return { ...Object.fromEntries(plain), name: targetName };
}

function bad(message: string, fix: string): StatewiseError {
  return new StatewiseError('bad-profile', message, fix);
}

function namesOf(mapping: Record<string, unknown>): string {
  return Object.keys(mapping).join(', ') || 'none';
}

function readOutputs(setup: Setup, file: string): Record<string, unknown> {
  const document = readDbtYaml(file, 'bad-profile', setup);
  if (document === undefined)
    throw bad(`${file} does not exist.`, 'Set profiles-dir to the folder that holds profiles.yml.');
  const profiles = asRecord(document);
  const profile = profiles[setup.profileName];
  if (isRecord(profile)) return profile;
  throw bad(
    `${file} has no profile named "${setup.profileName}" (it has: ${namesOf(profiles)}).`,
    'Add that profile, or change "profile" in dbt_project.yml.',
  );
}

/** If only dbt can render this part of the address, the values of the variables that it reads stand for it. */
function addressPart(text: string | undefined, { env, vars }: Setup): string | undefined {
  if (text === undefined) return undefined;
  const read = mentionsOf(text);
  const values = [...[...read.envVars].map((name) => env[name]), ...[...read.vars].map((name) => vars[name])];
  return values.length > 0 ? hashOf(text, values) : text.toLowerCase();
}

/** A template can print `target.user`, which may come from a variable. Names of relations are shown everywhere. */
function addSettings(written: Record<string, unknown>, target: Record<string, unknown>, name: string): void {
  const isPrivate = (key: string): boolean =>
    target[key] !== written[key] && !NAMING_KEYS.includes(key) && typeof written[key] === 'string';
  const keys = Object.keys(target).filter((key) => !isSecretKey(key));
  for (const key of keys.filter(isPrivate)) addValue(`target.${key}`, target[key]);
  addPublicTexts(() => [name, ...keys.flatMap((key) => (isPrivate(key) ? [] : (asText(target[key]) ?? [])))]);
}

export function readProfile(setup: Setup): Profile {
  const file = join(setup.profilesDir, 'profiles.yml');
  const profile = readOutputs(setup, file);
  const unset = new Set<string>();
  let rendered = true;
  const renderValue = (value: unknown, secret = false): unknown => {
    if (Array.isArray(value)) return value.map((item) => renderValue(item, secret));
    if (value instanceof PythonValue) return renderValue(value.isoText, secret);
    if (isRecord(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, renderValue(item, isSecretKey(key))]),
      );
    }
    try {
      const result = typeof value === 'string' ? renderProfileValue(value, setup) : value;
      if (secret) addSecret(asText(result));
      return result;
    } catch (error) {
      if (error instanceof UnsetVariable) unset.add(error.variable);
      // dbt takes a password as it stands if it is not valid Jinja.
      else if (secret) addSecret(asText(value));
      rendered = false;
      return value;
    }
  };
  /** Nothing can be done without the target's name and type, so dbt is asked for them at once. */
  const renderName = (value: unknown): string | undefined => {
    const text = asText(renderValue(value));
    return text && JINJA_START.test(text) && unset.size === 0 ? (renderWithDbt(setup, text) ?? text) : text;
  };

  const defaultTarget = renderName(profile.target ?? 'default');
  if (setup.target !== undefined) {
    unset.clear();
    rendered = true;
  }
  const targetName = setup.target ?? defaultTarget ?? 'default';
  const outputs = asRecord(profile.outputs);
  if (!isRecord(outputs[targetName])) {
    if (unset.size > 0) throw unsetError({ file, unset: [...unset] });
    if (JINJA_START.test(targetName))
      throw bad(
        `The Jinja in "target" of ${file} could not be rendered.`,
        `Set target to one of these: ${namesOf(outputs)}.`,
      );
    throw bad(
      `Profile "${setup.profileName}" in ${file} has no target named "${targetName}" (it has: ${namesOf(outputs)}).`,
      'Set target to one of those.',
    );
  }
  const target = asRecord(renderValue(outputs[targetName]));
  addSettings(asRecord(outputs[targetName]), target, targetName);
  const adapter = renderName(asRecord(outputs[targetName]).type);
  if (!adapter)
    throw bad(`Target "${targetName}" in ${file} has no type.`, 'Add "type: snowflake" or the like to it.');
  const address = ADDRESS_KEYS.map((key) => addressPart(asText(target[key]), setup));
  const location = address.some(Boolean) ? `${adapter}-${hashOf(address).slice(0, 8)}` : adapter;
  return { file, targetName, defaultTarget, adapter, target, rendered, unset: [...unset], location };
}

export function unsetError({ file, unset }: Pick<Profile, 'file' | 'unset'>): StatewiseError {
  return bad(
    `${file} reads environment variables that are not set: ${unset.join(', ')}.`,
    'Set them (in a workflow, under "env:" of the job), or give env_var() a default.',
  );
}

export function profileText(
  profileName: string,
  targetName: string,
  target: Record<string, unknown>,
  otherTargets: Record<string, unknown> = {},
): string {
  return writeYaml({
    [profileName]: { target: targetName, outputs: { [targetName]: target, ...otherTargets } },
  });
}
