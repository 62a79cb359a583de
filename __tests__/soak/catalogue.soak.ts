/** Combines the entries of the catalogue at random, and compares Statewise with plain dbt after every step. */
import { randomInt } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { entriesFor, groupBy, type Listed } from '../e2e/catalogue/catalogue.js';
import { expectSame, type Run, Twins } from '../e2e/catalogue/twins.js';
import { useDatabases, WAREHOUSES } from '../e2e/catalogue/warehouses.js';
import { Dice } from './changes.js';

function setting(name: string, fallback: number) {
  const text = process.env[name];
  if (text && !/^\d+$/.test(text)) throw new Error(`${name} is "${text}". Set it to a whole number.`);
  return text ? Number(text) : fallback;
}

const steps = setting('SOAK_STEPS', 150);
const seed = setting('SOAK_SEED', randomInt(1_000_000));
const HANG_GUARD_MS = (steps + 5) * 120_000;
const STEPS_PER_PROJECT = 15;

const database = useDatabases();

function draw<T>(dice: Dice, items: T[], count: number) {
  const left = [...items];
  return Array.from(
    { length: Math.min(count, items.length) },
    () => left.splice(dice.below(left.length), 1)[0],
  );
}

/** Entries that act on the whole project could hide the faults of the others, so most projects have none. */
function someEntries(dice: Dice, all: Listed[]) {
  const ordinary = all.filter(({ apart }) => !apart);
  return draw(dice, ordinary.length > 0 && dice.below(3) ? ordinary : all, 4 + dice.below(20));
}

/** Most steps change one entry or one kind of thing, since more changes give Statewise more reasons to build. */
function someChanges(dice: Dice, entries: Listed[]) {
  const roll = dice.below(8);
  if (roll === 0) return [];
  if (roll < 4) return [dice.pick(entries)];
  const pool = roll < 7 ? dice.pick([...groupBy(entries, ({ kind }) => kind).values()]) : entries;
  return draw(dice, pool, 1 + dice.below(pool.length));
}

test.each(WAREHOUSES.filter((warehouse) => entriesFor(warehouse).some(({ kind }) => kind !== 'time')))(
  `${steps} random steps through the catalogue on %s leave the same as plain dbt`,
  async (warehouse) => {
    const say = (line: string) => process.stderr.write(`${warehouse} ${line}\n`);
    say(`plays the catalogue with SOAK_SEED=${seed}`);
    const dice = new Dice(seed);
    // The passing of time cannot be repeated, or kept from happening between the two sides' runs.
    const repeatable = entriesFor(warehouse).filter(({ kind }) => kind !== 'time');

    for (let step = 0; step < steps;) {
      const entries = someEntries(dice, repeatable);
      const twins = new Twins([await database(warehouse), await database(warehouse)], entries);
      const check = (run: Run) => {
        const built = run.decisions.filter(({ action }) => action === 'build').length;
        const changed = run.changed.map(({ prefix }) => prefix);
        say(`${run.title} [${changed}]: ${built} built, ${run.decisions.length - built} reused`);
        for (const entry of entries) expectSame(run, entry);
        expect(run.exitCodes.ours).toBe(run.exitCodes.twin);
      };
      say(`has a new project of [${entries.map(({ prefix }) => prefix)}]`);
      check(await twins.begin());
      // Without the builds that settle a project, a change meets inputs that Statewise has only just seen.
      if (dice.below(2)) check(await twins.settle());
      for (const end = Math.min(steps, step + STEPS_PER_PROJECT); step < end; step += 1)
        check(await twins.run(`step ${step + 1} of seed ${seed}`, someChanges(dice, entries)));
    }
  },
  HANG_GUARD_MS,
);
