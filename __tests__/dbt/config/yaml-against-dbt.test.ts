import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readProfile } from '../../../src/dbt/config/profile.js';
import { loadWithDbt } from '../../../src/dbt/config/python.js';
import type { Setup } from '../../../src/dbt/config/setup.js';
import { readYaml } from '../../../src/parse/yaml/read.js';
import { exactText } from '../../../src/parse/yaml/values.js';
import { writeYaml } from '../../../src/parse/yaml/write.js';
import { PLAIN_DBT, PYTHON, scratchDir } from '../../support/programs.js';
import {
  damagedDocument,
  ordinaryDocument,
  PROFILE_ENV,
  PROFILE_VARS,
  profileDocument,
} from './yaml-documents.js';

const seed = Number(process.env.SOAK_SEED ?? 1);
const numRuns = 1000;

function valueOf(text: string): unknown {
  const reading = readYaml(text);
  return reading.is === 'read' ? reading.value : undefined;
}

test("what we read or write by ourselves has the same values for dbt's loader", () => {
  const [ordinary, damaged] = [ordinaryDocument, damagedDocument].map((kind) =>
    fc.sample(kind, { seed, numRuns }).map((text) => ({ text, value: valueOf(text) })),
  );
  const isRead = ({ value }: { value: unknown }) => value !== undefined;
  const written = [...ordinary, ...damaged]
    .filter(isRead)
    .map(({ value }) => ({ text: writeYaml(value), value }));
  const documents = [...ordinary, ...damaged, ...written];
  const answers =
    loadWithDbt(
      { command: [PLAIN_DBT], workDir: '.' },
      documents.map(({ text }) => text),
    ) ?? [];
  const compared = documents.map(({ text, value }, at) => {
    const answer = answers[at];
    return { text, ours: exactText(value), dbt: answer.is === 'read' ? exactText(answer.value) : answer.is };
  });
  expect(compared.filter(({ ours, dbt }) => ours !== '' && ours !== dbt).slice(0, 5)).toEqual([]);

  const valid = ordinary.filter((_, at) => answers[at].is === 'read');
  expect(valid.length / numRuns).toBeGreaterThan(0.8);
  expect(valid.filter(isRead).length / valid.length).toBeGreaterThan(0.95);
  expect(answers.filter(({ is }) => is === 'invalid').length / numRuns).toBeGreaterThan(0.3);
});

/** We keep a rendered setting as text, so both sides are compared as text. */
const RENDER_PROFILES = `
import json, os, sys
from dbt.clients.yaml_helper import load_yaml_text
from dbt.config.profile import Profile
from dbt.config.renderer import ProfileRenderer
from dbt_common.context import set_invocation_context

set_invocation_context(os.environ)
job = json.load(sys.stdin)
renderer = ProfileRenderer(load_yaml_text(job["vars"]))

def target(text):
    try:
        _, settings = Profile.render_profile(load_yaml_text(text)["shop"], "shop", None, renderer)
    except Exception:
        return None
    return {key: json.dumps(value) if value is None or type(value) is bool else str(value) for key, value in settings.items()}

print(json.dumps([target(text) for text in job["profiles"]]))
`;

test('a profile that we render by ourselves has the settings that dbt gives it', () => {
  const profilesDir = scratchDir();
  const setup = {
    command: ['no-dbt'],
    profilesDir,
    profileName: 'shop',
    env: PROFILE_ENV,
    vars: valueOf(PROFILE_VARS),
  };
  const profiles = fc.sample(profileDocument, { seed, numRuns: 400 });
  const input = JSON.stringify({ profiles, vars: PROFILE_VARS });
  const real = JSON.parse(
    execFileSync(PYTHON, ['-c', RENDER_PROFILES], { input, env: PROFILE_ENV, encoding: 'utf8' }),
  );
  const rendered = profiles.flatMap((text, at) => {
    writeFileSync(join(profilesDir, 'profiles.yml'), text);
    const { target, rendered } = readProfile(setup as unknown as Setup);
    // Python writes an exponent with at least two digits.
    const asText = (value: unknown) =>
      typeof value === 'number' ? String(value).replace(/e-(\d)$/, 'e-0$1') : String(value);
    const ours = Object.fromEntries(Object.entries(target).map(([key, value]) => [key, asText(value)]));
    return rendered ? [{ text, ours, dbt: real[at] }] : [];
  });
  expect(rendered.filter(({ ours, dbt }) => exactText(ours) !== exactText(dbt)).slice(0, 5)).toEqual([]);
  expect(rendered.length / real.filter(Boolean).length).toBeGreaterThan(0.6);
});
