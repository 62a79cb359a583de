import { expect } from '@jest/globals';
import type { Database } from '../support/databases.js';
import { DbtProject, isSecondBuild, type Result } from '../support/dbt-project.js';
import { DBT_1, type Engine } from '../support/engines.js';
import { type Change, changesOf, Dice } from './changes.js';
import { below, RAW, READS, RELATIONS, Shop, TESTS, VIEWS } from './shop.js';

export interface History {
  /** Two empty databases: one for Statewise, one for plain dbt. */
  databases: [Database, Database];
  engine?: Engine;
  seed: number;
  /** How many builds follow the first. */
  steps: number;
  say?: (line: string) => void;
}

/** Remembers which nodes were given a cause to build, without asking Statewise. */
class Causes {
  private readonly owed = new Set(Object.keys(READS));
  private readonly damaged = new Set<string>();
  /** Those whose second build has been seen since their last edit. */
  private readonly idempotent = new Set<string>();

  constructor(private readonly cascades: boolean) {}

  note({ touches, damages }: Change) {
    if (touches) for (const name of [touches, ...below(touches)]) this.owed.add(name);
    if (damages) this.damaged.add(damages);
  }

  /** The builds in this result that nothing explains. */
  needless({ plan }: Result) {
    const found: string[] = [];
    for (const name of Object.keys(READS)) {
      const decision = plan.decisions.find((each) => each.name === name);
      if (decision?.action === 'reuse') this.owed.delete(name);
      if (decision?.action !== 'build') continue;
      const isView = VIEWS.includes(name);
      const reasons = decision.reasons.filter(
        (reason) => this.idempotent.has(name) || !isSecondBuild(reason),
      );
      if (reasons.length === 0) {
        if (decision.status === 'success') this.idempotent.add(name);
        continue;
      }
      if (reasons.some(({ code }) => code !== 'new-data')) this.idempotent.delete(name);
      const unfounded = reasons.filter(
        ({ code }) =>
          !this.owed.has(name) ||
          code === 'unknown' ||
          (code === 'new-data' && isView) ||
          (code === 'modified-outside' && !this.damaged.has(name)) ||
          (code === 'missing' && !this.damaged.has(name) && !(this.cascades && isView)),
      );
      found.push(...unfounded.map(({ code, message }) => `${name}: ${code}: ${message}`));
      this.note({ touches: name });
      if (decision.status === 'fail') this.note({ touches: READS[name][0] });
      if (decision.status !== 'success' && decision.status !== 'pass') continue;
      this.owed.delete(name);
      this.damaged.delete(name);
    }
    return found;
  }
}

/** By relation: its rows, or null if it cannot be read. */
async function rowsOf(database: Database) {
  const read = (names: string[]): Promise<(string[] | null)[]> =>
    database.query(...names.map((name) => `select * from analytics.${name}`)).catch(async () => {
      const half = names.length >> 1;
      return half ? [...(await read(names.slice(0, half))), ...(await read(names.slice(half)))] : [null];
    });
  const rows = await read(RELATIONS);
  return Object.fromEntries(RELATIONS.map((name, index) => [name, rows[index]]));
}

/** On PostgreSQL a build drops the views on it, so a job has to select those too. */
function someNodes(dice: Dice, cascades: boolean) {
  const names = new Set(RELATIONS.filter(() => dice.below(2)).concat(dice.pick(RELATIONS)));
  for (const view of cascades ? VIEWS : []) if (READS[view].some((name) => names.has(name))) names.add(view);
  return ['--select', [...names].join(' ')];
}

/**
 * Plays a random history through `statewise build`, beside a twin that runs plain `dbt build`.
 * Throws when any row differs, or when something is built without a cause.
 */
export async function playHistory({ databases, engine = DBT_1, seed, steps, say }: History) {
  const cascades = databases[0].target.type === 'postgres';
  const [dice, shop, causes] = [new Dice(seed), new Shop(), new Causes(cascades)];
  const changes = changesOf(shop, dice);
  const [ours, twin] = databases.map(({ target }) => engine.use(new DbtProject(target)));
  const totals = { builds: 0, reuses: 0, failedRuns: 0, spared: 0 };
  const story: string[] = [];
  let deck: string[] = [];
  let repair: Change['repair'];
  let tick = 0;

  /** Every kind of change comes once before any comes again. */
  function draw(): [string, Change] {
    if (deck.length === 0) deck = Object.keys(changes);
    const [kind] = deck.splice(dice.below(deck.length), 1);
    return [kind, changes[kind]((tick += 1))];
  }

  function next(): [string, Change][] {
    if (repair) return [dice.below(3) ? ['repair', repair()] : ['retry', { repair }]];
    const first = draw();
    return first[1].repair || first[1].needsAll || dice.below(3) ? [first] : [first, draw()];
  }

  for (let step = 0; step <= steps; step += 1) {
    const wasFailing = repair !== undefined;
    const drawn =
      step > 0 ? next() : [['first build', { statements: RAW, needsAll: true }] as [string, Change]];
    const made = drawn.map(([, change]) => change);
    repair = made.find((change) => change.repair)?.repair;
    const needsAll = wasFailing || repair || made.some((change) => change.needsAll);
    const selection = needsAll || dice.below(5) < 3 ? [] : someNodes(dice, cascades);
    const what = drawn.map(([kind, { touches }]) => (touches ? `${kind} (${touches})` : kind));
    story.push(`${step}: ${what.join(', ')} ${selection.join(' ')}`.trim());

    for (const change of made) causes.note(change);
    for (const project of [ours, twin]) project.write(shop.files());
    const statements = made.flatMap((change) => change.statements ?? []);
    if (statements.length > 0) await Promise.all(databases.map((each) => each.query(...statements)));
    const [result, plain] = await Promise.all([
      ours.json('build', '--prune', 'columns', '--cutoff', 'always', ...selection),
      twin.plainDbt('build', '--no-write-json', '--log-level-file', 'error', ...selection),
    ]);
    const [rows, twinRows] = await Promise.all(databases.map(rowsOf));
    // A failed run leaves the twin without the views on what it rebuilt. Statewise may have spared them.
    for (const view of cascades && repair ? VIEWS : []) twinRows[view] ??= rows[view];

    try {
      const code = repair ? 1 : 0;
      expect({ ours: result.ran.code, twin: plain.code }).toEqual({ ours: code, twin: code });
      expect(rows).toEqual(twinRows);
      if (!repair) expect(RELATIONS.filter((name) => rows[name] === null)).toEqual([]);
      expect(causes.needless(result)).toEqual([]);
      if (selection.length === 0)
        expect(result.plan.decisions.map(({ name }) => name).sort()).toEqual([...RELATIONS, ...TESTS].sort());
    } catch (error) {
      const outputs = `Statewise:\n${result.ran.stderr}\nPlain dbt:\n${plain.output}`;
      throw new Error(`Seed ${seed}\n${story.join('\n')}\n\n${(error as Error).message}\n\n${outputs}`, {
        cause: error,
      });
    }
    const builds = result.built.length + result.tested.length;
    const reuses = result.plan.decisions.length - builds;
    totals.builds += builds;
    totals.reuses += reuses;
    totals.spared += result.plan.decisions.filter(({ reasons }) =>
      reasons.some(({ code }) => code === 'unused-columns' || code === 'same-rows'),
    ).length;
    if (repair) totals.failedRuns += 1;
    say?.(`${story.at(-1)}: ${builds} built, ${reuses} reused`);
  }
  return totals;
}
