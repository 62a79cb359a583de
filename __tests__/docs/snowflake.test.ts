/** What snowflake.md and external-tables.md say, and no other test shows. */
import { expect, test } from '@jest/globals';
import { stagingOf } from '../../src/dbt/project/staged-sources.js';
import { decideStaging } from '../../src/external-tables/decide.js';
import type { ExternalFacts } from '../../src/model/external-table.js';
import { publicPlan } from '../../src/report/json.js';
import { untrackedKind } from '../../src/warehouse/snowflake/catalog/objects.js';

test('event and interactive tables have no signal', () => {
  const listed = [{ is_event: 'Y' }, { is_interactive: 'Y' }, { is_event: 'N', is_interactive: 'N' }];
  expect(listed.map(untrackedKind)).toEqual(['an event table', 'an interactive table', undefined]);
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
