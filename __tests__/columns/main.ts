// Holds what Statewise says of random queries against what a real database gives, and prints its verdict.
import { columnKey, usesOf } from '../../src/model/columns.js';
import { analyzeSql } from '../../src/parse/sql/analyze.js';
import { decideChange } from '../../src/planner/change.js';
import { projectionOf, type TypedColumn } from '../../src/warehouse/shared/contents.js';
import {
  duckdbEngine,
  type Engine,
  parentSql,
  postgresEngine,
  type Result,
  type Variant,
  VARIANTS,
} from './engines.js';
import { QueryWriter, seeded } from './queries.js';
import { modelOf, projectWith } from './shop.js';

export interface Verdict {
  error?: string;
  counts: Record<string, number>;
}

interface Case {
  kind: 'parent' | 'own edit' | 'spelling';
  /** Each is the query, and the index of the variant of `p` that it reads. */
  sides: [[string, number], [string, number]];
}

const [dialect, first, count, target] = process.argv.slice(2);
const counts: Record<string, number> = {};
const note = (what: string) => void (counts[what] = (counts[what] ?? 0) + 1);
const over = (sql: string, schema: string) => sql.replaceAll('@p', `${schema}.p`).replaceAll('@x', 'data.x');

/** One column of the parent differs in each of four cases. Two more change the query instead. */
function casesOf(seed: number): Case[] {
  const [writer, below] = [new QueryWriter(seed, dialect === 'duckdb'), seeded(-seed - 2)];
  const { sql } = writer.query();
  const is = writer.counts.number > 0 && below(2) ? 'number' : 'item';
  const edited = new QueryWriter(seed, dialect === 'duckdb', { is, at: below(writer.counts[is]) }).query()
    .sql;
  const respelled = sql.replace(/(?<![@\w])[a-z_]\w*|!=/g, (word) => {
    if (below(6) > 0) return word;
    return { as: '', inner: '', outer: '', asc: '', '!=': '<>' }[word] ?? word.toUpperCase();
  });
  const against = (kind: Case['kind'], other: string, variant: number): Case => ({
    kind,
    sides: [
      [sql, 0],
      [other, variant],
    ],
  });
  return [
    ...[0, 1, 2, 3].map(() => against('parent', sql, 1 + below(VARIANTS.length - 1))),
    against('own edit', edited, 0),
    against('spelling', respelled, 0),
  ];
}

function textOf(result: Result, names?: string[]) {
  if (!result) return 'an error';
  const kept = result.names.flatMap((name, at) => (names?.includes(name) === false ? [] : at));
  if (names) kept.sort((a, b) => result.names[a].localeCompare(result.names[b]));
  const rows = result.rows.map((row) => kept.map((at) => JSON.stringify(row[at])).join());
  return `${kept.map((at) => result.names[at])}: ${rows.sort().join(' | ')}`;
}

/** Whether the columns that a hash of the parent's rows would cover are the same. */
function hasSameContent(sql: string, variant: Variant) {
  const { outline } = modelOf('q', over(sql, 'v'), dialect);
  const use = outline && usesOf(outline)[outline.inputs.indexOf('p')];
  if (!use) return false;
  // A column's SQL stands for its type and its values.
  const [before, after] = [VARIANTS[0], variant].map(
    ({ list }) => projectionOf(list as TypedColumn[], use).shape,
  );
  return before === after;
}

/** The query is the model `q`. Each of its columns has a reader of its own. */
function objection({ kind, sides }: Case, results: Result[]): string | undefined {
  const [before, after] = results.map((result) => textOf(result));
  if (kind === 'spelling') {
    const [a, b] = sides.map(([sql]) => analyzeSql(over(sql, 'v'), dialect).canonical());
    if (a === b) note('same normal form');
    return a === b && before !== after ? 'the normal form is the same' : undefined;
  }
  const names = [...new Set(results.flatMap((result) => result?.names ?? []))];
  const isTable = results.every(
    (result) => result && new Set(result.names.map(columnKey)).size === result.names.length,
  );
  const readers = (isTable ? names : []).map((name, at) =>
    modelOf(`r${at}`, `select "${name.replaceAll('"', '""')}" from v.q`, dialect),
  );
  const [base, head] = sides.map(([sql, variant]) =>
    projectWith([
      modelOf('p', parentSql(VARIANTS[variant]), dialect),
      modelOf('q', over(sql, 'v'), dialect),
      ...readers,
    ]),
  );
  const reused = decideChange(base, head, false).decisions.flatMap(({ name, action }) =>
    action === 'reuse' ? name : [],
  );
  if (kind === 'parent' && base.nodes[1].inputs.some(({ key }) => key === 'p')) {
    note(results[0] ? 'valid cases' : 'invalid cases');
    if (before !== after) note('differing');
    if (reused.includes('q') && results[0]) note('unused');
    if (reused.includes('q') && before !== after) return 'unused';
    if (hasSameContent(sides[0][0], VARIANTS[sides[1][1]]) && before !== after) return 'same rows';
  }
  const kept = names.filter((_, at) => reused.includes(`r${at}`));
  if (kept.length === 0 || reused.includes('q')) return undefined;
  note(`kept columns after ${kind === 'parent' ? 'a change above' : 'an edit'}`);
  return textOf(results[0], kept) === textOf(results[1], kept) ? undefined : `unchanged columns ${kept}`;
}

async function firstError(engine: Engine) {
  // A table made from the query has the names that this gives, which DuckDB makes distinct.
  const sqlOf = ([sql, variant]: [string, number]) => `select * from (${over(sql, `v${variant}`)}) as result`;
  for (let seed = Number(first); (counts['valid cases'] ?? 0) < Number(count); seed += 1) {
    const cases = casesOf(seed);
    const [before, ...after] = await engine.run(
      [cases[0].sides[0], ...cases.map(({ sides }) => sides[1])].map(sqlOf),
    );
    for (const [at, each] of cases.entries()) {
      const said = objection(each, [before, after[at]]);
      const shown = each.sides.map(
        ([sql, variant], side) =>
          `${over(sql, 'v')}\nwith p ${VARIANTS[variant].what}: ${textOf([before, after[at]][side])}`,
      );
      if (said) return `wrong: ${said}, for seed ${seed}\n${shown.join('\n')}`;
    }
  }
}

const engine = await (dialect === 'duckdb' ? duckdbEngine() : postgresEngine(JSON.parse(target)));
const error = await firstError(engine).finally(() => engine.close());
console.log(JSON.stringify({ error, counts }));
