import { expect, test } from '@jest/globals';
import { tryQueries } from '../columns/ask.js';
import { askOracle } from '../run/oracle/ask.js';
import { startPostgres } from '../support/databases.js';

const HANG_GUARD_MS = 7_200_000;
const seed = Number(process.env.SOAK_SEED ?? 100_000);

test(
  'in 50,000 valid cases on each of DuckDB and PostgreSQL, no column is wrongly called unused',
  async () => {
    const postgres = await startPostgres();
    const verdicts = await Promise.all(
      [undefined, postgres].map((each) => tryQueries(each, seed, 50_000)),
    ).finally(() => postgres.stop());
    process.stderr.write(`queries, seed ${seed}: ${JSON.stringify(verdicts.map(({ counts }) => counts))}\n`);
    expect(verdicts.map(({ error }) => error)).toEqual([undefined, undefined]);
  },
  HANG_GUARD_MS,
);

test(
  '20,000 histories in memory leave nothing stale, and build nothing without a cause',
  async () => {
    expect(await askOracle('first-error', 20_000)).toEqual({
      counts: expect.objectContaining({ histories: 20_000 }),
    });
  },
  HANG_GUARD_MS,
);

test.each([
  ['overlooks DISTINCT', 'outline/select.ts', "!== 'on') return [allOf(output)];", "!== 'on') return [];"],
  ['overlooks ordinals', 'outline/select.ts', 'if (column) values.push(column.value);', ''],
  ['overlooks a whole row', 'outline/names.ts', 'if (isRow) add(allOf(table));', ''],
  ['overlooks a name that only has to exist', 'outline/names.ts', 'reader.named.add(read)', 'void read'],
  ['takes UNION for UNION ALL', 'outline/query.ts', "operator === ' union all'", 'true'],
  [
    'overlooks a call that multiplies rows',
    'outline/calls.ts',
    'expands: over === undefined',
    'expands: false',
  ],
  ['folds the case of an alias', 'words/spelling.ts', 'if (code.rules.foldsUnquotedNames)', 'if (true)'],
])('random queries catch an analysis that %s', async (what, file, from, to) => {
  let replaced = 0;
  const postgres = await startPostgres();
  const { error } = await tryQueries(what.includes('case') ? undefined : postgres, 1, 20_000, (each, text) =>
    each === `src/parse/sql/${file}` ? text.replaceAll(from, () => ((replaced += 1), to)) : text,
  ).finally(() => postgres.stop());
  expect([replaced, error]).toEqual([1, expect.stringMatching(/^wrong: /)]);
});
