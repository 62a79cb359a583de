import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { stagingMacro, stagingOf } from '../../src/dbt/project/staged-sources.js';
import { decideStaging } from '../../src/external-tables/decide.js';
import { macroAction, silentSkip } from '../../src/external-tables/staging-macro.js';
import type { ExternalFacts, StagingMacro } from '../../src/model/external-table.js';
import { publicPlan } from '../../src/report/json.js';
import { wordWarning } from '../../src/report/words/warnings.js';

/** Recorded from the statements that each release's get_external_build_plan returned, under real dbt. */
const recorded = readFileSync('__tests__/dbt/fixtures/staging-actions.csv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));

const staging = (
  external: object,
  macro: StagingMacro = 'refreshes-all',
  columns = {},
  fullRefresh = false,
) => stagingOf({ external: { location: '@landing', ...external }, columns }, macro, fullRefresh)!;

test.each(recorded)(
  '%s, ext_full_refresh %s, exists %s, partitions %s, automatic %s: 0.8.2 does %s, 0.12.2 does %s',
  (kind, full, exists, partitioned, automatic, ...actions) => {
    const flag = automatic === 'unset' ? undefined : automatic === 'true';
    const external = {
      partitions: partitioned === 'true' ? [{ name: 'day' }] : null,
      ...(kind === 'snowpipe' ? { snowpipe: { auto_ingest: flag } } : { auto_refresh: flag }),
    };
    const macros = ['refreshes-partitioned', 'refreshes-all'] as const;
    expect(
      macros.map((macro) => macroAction(staging(external, macro, {}, full === 'true'), exists === 'true')),
    ).toEqual(actions);
  },
);

const refreshing = (condition: string) => [
  'snowflake__refresh_external_table',
  `{% set manual_refresh = ${condition} %}`,
];
const STAGE = ['stage_external_sources', ''];

test.each([
  ['refreshes-partitioned', [STAGE, refreshing('(partitions and not auto_refresh)')]],
  ['refreshes-all', [STAGE, refreshing('not auto_refresh')]],
  ['custom', [STAGE, refreshing('true')]],
  ['custom', [STAGE, refreshing('not auto_refresh'), refreshing('not auto_refresh')]],
  ['absent', []],
])('the macro counts as %s given %j', (expected, macros) => {
  const described = macros.map(([name, sql], index) => [index, { name, macro_sql: sql }]);
  expect(stagingMacro({ macros: Object.fromEntries(described) })).toBe(expected);
});

test('a silent skip comes with the choice to make', () => {
  const skip = (external: object, macro?: StagingMacro) => {
    const found = silentSkip(staging(external, macro));
    return found && wordWarning({ code: 'external-skipped', name: 'raw.orders', skip: found });
  };
  expect(skip({ partitions: [] }, 'refreshes-partitioned')).toMatch(
    /Upgrade.*partitions.*notifications.*recreate/,
  );
  expect(skip({ auto_refresh: true })).toContain('auto_refresh is true');
  expect(skip({ snowpipe: { auto_ingest: true } })).toContain('auto_ingest is true');
  expect(skip({ snowpipe: {} })).toContain('seven days');
  expect([skip({}), skip({}, 'custom')]).toEqual([undefined, undefined]);
});

test('the definition follows what is created, and not its documentation', () => {
  const definition = (external = {}, column = {}) =>
    staging(external, undefined, { id: { name: 'id', data_type: 'int', ...column } }).definition;
  expect(definition({ row_format: null }, { description: 'The key', meta: { owner: 'sales' } })).toBe(
    definition(),
  );
  const edits = [
    definition(),
    definition({ file_format: 'json' }),
    definition({ partitions: [{ name: 'day', expression: 'a' }] }),
    definition({ partitions: [{ name: 'day', expression: 'b' }] }),
    definition({}, { data_type: 'text' }),
    definition({}, { meta: { expression: 'value:c2' } }),
  ];
  expect(new Set(edits).size).toBe(edits.length);
});

test("the plan's JSON names only the first files of an external table", () => {
  const most = 20;
  const changes = Array.from({ length: most + 1 }, (_, at) => ({ name: `${at}.csv`, change: 'added' }));
  const staging = stagingOf({ external: { location: '@raw.landing/' } }, 'refreshes-all', false)!;
  const facts = { created: 'once', changes } as ExternalFacts;
  const decision = decideStaging({ id: 'orders', name: 'raw.orders', staging }, facts, undefined);
  const plan = publicPlan({ environment: '', decisions: [], warnings: [], externalTables: [decision] });
  const [{ files, fileCount }] = plan.externalTables!;
  expect([files!.length, fileCount]).toEqual([most, most + 1]);
});
