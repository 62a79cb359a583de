import { expect, test } from '@jest/globals';
import type { ManifestNode } from '../../src/dbt/artifacts/manifest.js';
import { configHashes } from '../../src/dbt/project/config.js';
import { model } from './fixtures.js';

type Pair = [string, Partial<ManifestNode>, Partial<ManifestNode>];

const fingerprint = (properties: Partial<ManifestNode>) => configHashes(model(properties), (text) => text);
const column = (properties: object, config = {}) => ({
  config,
  columns: { id: { name: 'id', ...properties } },
});
const CONTRACT = { contract: { enforced: true } };
const PERSISTED = { persist_docs: { columns: true } };

test.each<Pair>([
  ['an unknown key', { config: { shiny: 1 } }, { config: { shiny: 2 } }],
  ['a key that is turned off', {}, { config: { transient: false } }],
  ['a privilege that is revoked', {}, { config: { grants: { select: [] } } }],
  ['the order of a list', { config: { cluster_by: ['a', 'b'] } }, { config: { cluster_by: ['b', 'a'] } }],
  ['a type under contract', column({ data_type: 'int' }, CONTRACT), column({ data_type: 'text' }, CONTRACT)],
  [
    'a persisted description',
    column({ description: 'a' }, PERSISTED),
    column({ description: 'b' }, PERSISTED),
  ],
])('%s counts', (_, before, after) => expect(fingerprint(after)).not.toEqual(fingerprint(before)));

test.each<Pair>([
  ['a default that is written out', {}, { config: { lookback: 1, unique_key: null, column_types: {} } }],
  ['the order of keys', { config: { by: { a: 1, b: 2 } } }, { config: { by: { b: 2, a: 1 } } }],
  [
    'the order of grantees',
    { config: { grants: { select: ['a', 'b'] } } },
    { config: { grants: { select: ['b', 'a'] } } },
  ],
  ['a type without a contract', column({ data_type: 'int' }), column({ data_type: 'text' })],
  ['a label', {}, { config: { tags: ['a'], meta: { a: 1 }, docs: { show: false }, group: 'finance' } }],
])('%s does not count', (_, before, after) => expect(fingerprint(after)).toEqual(fingerprint(before)));

test('only values that cannot be secrets are kept in the clear', () => {
  const kept = fingerprint({ config: { materialized: 'table', transient: true, credentials: 'hunter2' } });
  expect(kept).toMatchObject({ materialized: 'table', transient: 'true', credentials: expect.any(String) });
  expect(JSON.stringify(kept)).not.toContain('hunter2');
});
