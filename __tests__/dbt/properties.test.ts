import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readManifest } from '../../src/dbt/artifacts/manifest.js';
import { PropertyReader } from '../../src/dbt/project/properties.js';
import { CallGraph } from '../../src/dbt/templates/call-graph.js';
import { scratchDir } from '../support/programs.js';
import { manifestOf, model, NO_SETTINGS } from './fixtures.js';

const ID = model().unique_id;

/** The hash of what the hook of `orders` reads, from a manifest file whose `part` has an entry with these properties. */
function hashWith(hook: string, part: string, properties: object) {
  const written = manifestOf([model()]);
  const entry = {
    ...model({ unique_id: part === 'nodes' ? ID : 'other' }),
    source_name: 'raw',
    ...properties,
  };
  const path = join(scratchDir(), 'manifest.json');
  writeFileSync(path, JSON.stringify({ ...written, [part]: { [entry.unique_id]: entry } }));
  const manifest = readManifest(path);
  const closure = new CallGraph(manifest, NO_SETTINGS).closure([hook]);
  return new PropertyReader(manifest).hash(manifest.nodes[ID], closure, (text) => text);
}

const differs = (hook: string, part: string, property: string) =>
  hashWith(hook, part, { [property]: 'a' }) !== hashWith(hook, part, { [property]: 'b' });

test.each([
  ['sources', 'description'],
  ['sources', 'loader'],
  ['sources', 'tags'],
  ['nodes', 'primary_key'],
  ['nodes', 'added_by_a_later_dbt'],
  ['nodes', 'raw_code'],
  ['functions', 'description'],
  ['unit_tests', 'description'],
  ['exposures', 'owner'],
  ['groups', 'owner'],
  ['metrics', 'label'],
  ['semantic_models', 'measures'],
  ['saved_queries', 'exports'],
])('a hook that reads graph.%s follows its %s', (part, property) => {
  expect(differs(`{{ graph.${part}['x'].${property} }}`, part, property)).toBe(true);
});

test('a hook follows a property of its own model that Statewise has no use for', () => {
  expect(differs('{{ model.primary_key }}', 'nodes', 'primary_key')).toBe(true);
});

test.each(['created_at', 'compiled_path', 'build_path', 'extra_ctes', 'compiled_code', 'raw_code'])(
  "a hook that counts the graph's nodes does not follow their %s",
  (property) => {
    expect(differs('{{ graph.nodes | length }}', 'nodes', property)).toBe(false);
  },
);
