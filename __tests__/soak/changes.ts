import { createHash } from 'node:crypto';
import { MODEL_NAMES, RELATIONS, type Shop, VIEWS } from './shop.js';

/** Something that happens between two builds, to the project and its twin alike. */
export interface Change {
  /** The node or input that this gives a cause to build, along with what reads it. */
  touches?: string;
  statements?: string[];
  /** The relation that it writes to or drops. */
  damages?: string;
  /** Set if builds fail from now on: what makes them pass again. */
  repair?: () => Change;
  /** Only a build of everything is sure to find all its inputs. */
  needsAll?: boolean;
}

export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  below(limit: number) {
    return createHash('sha256').update(`${this.seed} ${this.throws++}`).digest().readUInt32BE() % limit;
  }

  pick<T>(items: T[]) {
    return items[this.below(items.length)];
  }
}

/** By name: each kind of change. `tick` is a number that is larger at each call. */
export function changesOf(shop: Shop, dice: Dice): Record<string, (tick: number) => Change> {
  const undo: [name: string, value: number][] = [];
  const edit = (name: string, tick: number) => {
    undo.push([name, shop.edits[name] ?? 0]);
    shop.edits[name] = tick;
    return { touches: name };
  };
  const load = (touches: string, statement: string) => ({ touches, statements: [statement] });
  const source = () => dice.pick(['raw.orders', 'raw.customers']);
  return {
    'SQL edit': (tick) => edit(dice.pick(MODEL_NAMES), tick),
    'macro edit': (tick) => edit('macro', tick),
    'var edit': (tick) => edit('var', tick),
    'seed edit': (tick) => edit('regions', tick),
    revert() {
      const [name, value] = undo.pop() ?? [];
      if (name) shop.edits[name] = value!;
      return { touches: name };
    },
    idle: () => ({}),
    comment(tick) {
      for (const name of MODEL_NAMES) if (dice.below(2)) shop.comments[name] = tick;
      return {};
    },
    layout() {
      shop.spread = new Set(MODEL_NAMES.filter(() => dice.below(2)));
      return {};
    },
    formatter() {
      shop.shouted = new Set(MODEL_NAMES.filter(() => dice.below(2)));
      return {};
    },
    'column edit'(tick) {
      // An incremental model's table would not get the column.
      const name = dice.pick(MODEL_NAMES.filter((each) => each !== 'ledger'));
      shop.extras[name] = dice.below(3) ? tick : undefined;
      return { touches: name };
    },
    'rewrite with the same rows'(tick) {
      const name = dice.pick(MODEL_NAMES);
      shop.rewrites[name] = tick;
      return { touches: name };
    },
    "loader's time": (tick) => load('raw.orders', `update raw.orders set synced = ${tick}`),
    'order that a filter drops': (tick) =>
      load(
        'raw.orders',
        `insert into raw.orders (id, customer_id, amount, updated) values (${10 + tick}, 9, 1, ${tick})`,
      ),
    'new order': (tick) =>
      load(
        'raw.orders',
        `insert into raw.orders (id, customer_id, amount, updated) values (${10 + tick}, ${1 + dice.below(2)}, ${dice.below(200)}, ${tick})`,
      ),
    'order update': (tick) =>
      load('raw.orders', `update raw.orders set amount = amount + 1, updated = ${tick} where id = 1`),
    'customer update': (tick) =>
      load(
        'raw.customers',
        `update raw.customers set country = '${dice.pick(['NL', 'JP'])}', updated = ${tick} where id = 2`,
      ),
    'rate update': (tick) => load('raw.rates', `update raw.rates set rate = ${2 + tick}`),
    'order delete': () =>
      load('raw.orders', 'delete from raw.orders where id = (select min(id) from raw.orders where id > 1)'),
    'new column'(tick) {
      const table = source();
      return load(table, `alter table ${table} add column extra_${tick} integer default ${tick}`);
    },
    drop() {
      const name = dice.pick(RELATIONS);
      const kind = VIEWS.includes(name) ? 'view' : 'table';
      return {
        ...load(name, `drop ${kind} if exists analytics.${name} cascade`),
        damages: name,
        needsAll: true,
      };
    },
    'outside write'(tick) {
      const [name, statement] = dice.pick([
        ['stg_customers', `update analytics.stg_customers set tier = ${tick}`],
        ['sales', `insert into analytics.sales (id, region, price) values (0, 'nowhere', ${1000 + tick})`],
        ['ledger', 'delete from analytics.ledger where id = (select max(id) from analytics.ledger)'],
        ['regions', `update analytics.regions set region = 'moved${tick}' where country = 'JP'`],
      ]);
      return { ...load(name, statement), damages: name };
    },
    'failing model'() {
      const name = (shop.broken = dice.pick(MODEL_NAMES));
      const repair = () => {
        shop.broken = undefined;
        return { touches: name };
      };
      return { touches: name, repair };
    },
    'failing test': (tick) => ({
      ...load(
        'raw.orders',
        `insert into raw.orders (id, customer_id, updated) values (${10 + tick}, 1, ${tick})`,
      ),
      repair: () => load('raw.orders', 'update raw.orders set amount = 5 where amount is null'),
    }),
  };
}
