import { type Chain, copyOf, copyOfSource, VIEW } from './chains.js';

const byId = { config: { loaded_at_field: 'id' } };

/** What the reader for any adapter must get right, whatever the warehouse. */
export const throughDbtChains: Record<string, Chain> = {
  '`loaded_at_field` and `loaded_at_query` give the versions of sources': {
    sources: {
      loaded: byId,
      still: byId,
      queried: { config: { loaded_at_query: "select max(amount) from {{ this }} where 'a%}' <> ''" } },
    },
    models: {
      loaded: copyOfSource('loaded'),
      still: VIEW + copyOfSource('still'),
      below_still: copyOf('still'),
      queried: copyOfSource('queried'),
    },
    statements: ['insert into raw.loaded values (3, 30)', 'update raw.queried set amount = 99'],
    builds: { loaded: 'new-data', queried: 'new-data' },
  },
  'a source with no signal is unknown': {
    sources: { silent: {} },
    models: { silent: copyOfSource('silent') },
    unknown: { silent: /Fix: give the source a loaded_at_field/ },
  },
  'a new column of a source is noticed': {
    sources: { widened: byId },
    models: { widened: copyOfSource('widened') },
    statements: ['alter table raw.widened add column more integer'],
    builds: { widened: 'parent-changed' },
  },
  'a dropped table and one replaced by a view are missing': {
    models: { dropped: 'select 1 as id', replaced: 'select 1 as id', MixedCase: 'select 1 as id' },
    statements: [
      'drop table analytics.dropped',
      'drop table analytics.replaced',
      'create view analytics.replaced as select 9 as id',
    ],
    builds: { dropped: 'missing', replaced: 'missing' },
  },
};
