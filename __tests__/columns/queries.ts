/** Writes random queries over the tables `p` and `x`, for DuckDB or PostgreSQL. Most are valid. */

export const PARENT = ['id', 'a', 'b', 'c'];
export const OTHER = ['id', 'k', 'c'];
/** Aliases come from the same few names as columns, so that they collide. */
const ALIASES = ['n', 'm', 'n', 'm', 'a', 'c', 'k', 'v', 'w', 'y', 'z'];

export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit: number) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    const more = mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61));
    return ((more ^ (more >>> 14)) >>> 0) % limit;
  };
}

interface Relation {
  sql: string;
  columns: string[];
}

interface Item extends Relation {
  alias: string;
}

/** An edit of the query itself: another number, or one more item in a select list. */
export interface Edit {
  is: 'number' | 'item';
  at: number;
}

export class QueryWriter {
  readonly counts = { number: 0, item: 0 };
  private readonly below;
  private names = 0;

  constructor(
    seed: number,
    private readonly isDuckdb: boolean,
    private readonly edit?: Edit,
  ) {
    this.below = seeded(seed);
  }

  query(depth = 0, ctes: Relation[] = [], outer: Item[] = []): Relation {
    const own: string[] = [];
    for (let left = depth === 0 ? this.below(3) : 0; left > 0; left -= 1) {
      const [name, body] = [`cte${(this.names += 1)}`, this.query(depth + 1, ctes)];
      const renamed = this.chance(12) ? ['v', 'w'].slice(0, body.columns.length) : [];
      own.push(`${name}${renamed.length > 0 ? ` (${renamed})` : ''} as (${body.sql})`);
      ctes = [...ctes, { sql: name, columns: [...renamed, ...body.columns.slice(renamed.length)] }];
    }
    const first = this.select(depth, ctes, outer);
    let { sql } = first;
    if (this.chance(7)) {
      const operator = this.pick([
        'union all',
        'union all',
        'union all',
        'union',
        'except',
        'intersect',
        ...this.onDuckdb('union all by name'),
      ]);
      const second =
        first.columns.length === PARENT.length && this.chance(2)
          ? 'select * from @p'
          : this.plain(first.columns.length, depth, ctes, outer);
      sql += ` ${operator} ${second}`;
    }
    if (this.chance(10)) {
      const ordinals = first.columns.map((_, at) => at + 1).join(', ');
      const order = this.pick([
        ordinals,
        `${this.pick(first.columns)} desc, ${ordinals}`,
        ...this.onDuckdb('all'),
      ]);
      sql += ` order by ${order} limit ${this.number() + 1}`;
    }
    return { sql: `${own.length > 0 ? `with ${own.join(', ')} ` : ''}${sql}`, columns: first.columns };
  }

  private select(depth: number, ctes: Relation[], outer: Item[]): Relation {
    const { sql: from, items, all } = this.from(depth, ctes, outer);
    const seen = [...items, ...outer];
    const where = this.chance(3) ? ` where ${this.condition(depth, ctes, seen, items)}` : '';
    const kind = this.below(10);
    const list: Relation[] = [];
    let tail = '';
    if (kind < 2) {
      const keys = Array.from({ length: this.below(3) }, () => this.column(items));
      list.push(...keys.map((key) => (this.chance(2) ? this.aliased(key) : this.bare(key))));
      const grouped = keys.map((key, at) => this.pick([key, `${at + 1}`, list[at].columns[0]]));
      for (let left = 1 + this.below(2); left > 0; left -= 1)
        list.push(
          this.aliased(
            this.pick(['count(*)', `max(${this.column(items)})`, `count(distinct ${this.column(items)})`]),
          ),
        );
      if (keys.length > 0)
        tail = ` group by ${this.pick([`${grouped}`, `${grouped}`, `rollup (${grouped})`, ...this.onDuckdb('all')])}`;
      if (this.chance(4)) tail += ` having min(${this.column(items)}) > ${this.number()}`;
    } else {
      for (let left = 1 + this.below(3); left > 0; left -= 1)
        list.push(this.item(depth, ctes, seen, items, all, list));
      if (this.isDuckdb && this.chance(15))
        tail = ` qualify rank() over (order by ${this.pick([this.column(items), ...list[0].columns])}) < 3`;
    }
    const sql = list.map((each) => each.sql);
    if (this.isEdited('item')) {
      const added = [
        '1 as fresh',
        'count(*) as fresh',
        'id as n',
        '7 as a',
        'unnest(array[1, 2]) as fresh',
        '2 as fresh',
      ];
      const below = seeded(from.length);
      sql.splice(below(sql.length + 1), 0, added[below(added.length)]);
    }
    const distinct = this.chance(10) ? 'distinct ' : '';
    return {
      sql: `select ${distinct}${sql.join(', ')} from ${from}${where}${tail}`,
      columns: list.flatMap(({ columns }) => columns),
    };
  }

  private plain(width: number, depth: number, ctes: Relation[], outer: Item[]) {
    const { sql, items } = this.from(depth + 1, ctes, outer);
    return `select ${Array.from({ length: width }, () => this.column(items)).join(', ')} from ${sql}`;
  }

  private from(depth: number, ctes: Relation[], outer: Item[]) {
    const items = [this.fromItem(depth, ctes, outer, [])];
    let { sql, columns: all } = items[0];
    if (depth < 3 && this.chance(3)) {
      const isLateral = this.chance(6);
      const next = this.fromItem(depth, ctes, isLateral ? [...items, ...outer] : outer, items, isLateral);
      const shared = next.columns.filter((name) => all.includes(name));
      const join = this.pick(['join', 'inner join', 'left join', 'left outer join']);
      const kind = this.below(12);
      if (kind < 3 && shared.length > 0) {
        const merged = kind === 0 ? shared : [this.pick(shared)];
        sql += kind === 0 ? ` natural join ${next.sql}` : ` ${join} ${next.sql} using (${merged})`;
        all = [...all, ...next.columns.filter((name) => !merged.includes(name))];
      } else {
        const on = `${items[0].alias}.${this.pick(all)} = ${next.alias}.${this.pick(next.columns)}`;
        sql += kind < 5 ? `, ${next.sql}` : ` ${join} ${next.sql} on ${on}`;
        all = [...all, ...next.columns];
      }
      items.push(next);
    }
    return { sql, items, all };
  }

  private fromItem(depth: number, ctes: Relation[], outer: Item[], earlier: Item[], isLateral = false): Item {
    const alias = `t${(this.names += 1)}`;
    if (isLateral || (depth < 2 && this.chance(4))) {
      const { sql, columns } = this.query(depth + 1, ctes, outer);
      return { sql: `${isLateral ? 'lateral ' : ''}(${sql}) as ${alias}`, alias, columns };
    }
    const parent = { sql: '@p', columns: PARENT };
    const { sql, columns } = this.pick([
      parent,
      parent,
      { sql: '@x', columns: OTHER },
      ...ctes,
      ...ctes,
      ...ctes.slice(-1),
    ]);
    const own = sql.replace('@', '');
    if (this.chance(20)) return { sql: `${sql} as ${alias} (y)`, alias, columns: ['y', ...columns.slice(1)] };
    if (this.chance(2) && !earlier.some((each) => each.alias === own)) return { sql, alias: own, columns };
    return { sql: `${sql} ${this.pick(['as ', ''])}${alias}`, alias, columns };
  }

  private item(
    depth: number,
    ctes: Relation[],
    seen: Item[],
    items: Item[],
    all: string[],
    earlier: Relation[],
  ): Relation {
    const kind = this.below(20);
    if (kind < 7) return this.bare(this.column(items));
    if (kind < 11 && earlier.length === 0) return this.star(items, all);
    if (kind === 11) return { sql: `${this.column(items)}${this.pick([' + 1', '::int'])}`, columns: ['id'] };
    if (kind === 12 && earlier.length > 0)
      return this.aliased(`${this.pick(this.pick(earlier).columns)} * 2`);
    return this.aliased(this.expression(depth, ctes, seen, items));
  }

  private star(items: Item[], all: string[]): Relation {
    const item = this.chance(3) ? this.pick(items) : undefined;
    const [star, columns] = item ? [`${item.alias}.*`, item.columns] : ['*', all];
    const name = this.pick(columns);
    const kind = this.isDuckdb ? this.below(10) : 9;
    if (kind < 3 && columns.some((each) => each !== name))
      return { sql: `${star} exclude (${name})`, columns: columns.filter((each) => each !== name) };
    if (kind === 3)
      return { sql: `${star} replace (${this.column(items)} + ${this.number()} as ${name})`, columns };
    if (kind === 4)
      return {
        sql: `${star} rename (${name} as w)`,
        columns: columns.map((each) => (each === name ? 'w' : each)),
      };
    return { sql: star, columns };
  }

  private expression(depth: number, ctes: Relation[], seen: Item[], items: Item[]): string {
    const column = () => this.column(seen);
    const digest = (value: string) => `ascii(md5(${value}::text)) + ascii(right(md5(${value}::text), 1))`;
    const { alias } = this.pick(items);
    const plain = [
      column,
      () => `${column()} + ${this.number()}`,
      () => `coalesce(${column()}, ${column()}) * ${this.number()}`,
      () => `case when ${column()} > ${this.number()} then ${column()} else 0 end`,
      () => `${this.number()}`,
    ];
    const special = [
      () => `sum(${column()}) over (partition by ${column()})`,
      () => `rank() over (order by ${column()} asc)`,
      () => 'count(*) over ()',
      () =>
        depth < 2
          ? `(select max(${this.pick(['id', 'c', 'n', 'a'])}) from ${this.correlated(depth, ctes, seen)})`
          : '0',
      () => (depth < 2 ? `(select count(*) from ${this.correlated(depth, ctes, seen)})` : '0'),
      () =>
        digest(
          this.pick([
            alias,
            `to_json(${alias})`,
            this.isDuckdb ? `${alias}.to_json()` : `${alias}.to_json`,
            `row(${alias}.*)`,
          ]),
        ),
      () => `unnest(array[${column()}, ${this.number()}])`,
      () =>
        this.isDuckdb
          ? this.pick(['#2', `greatest(*columns('^[b-c]$'))`, `unnest(range(${column()}))`])
          : `generate_series(1, ${column()})`,
    ];
    return this.pick(this.chance(3) ? special : plain)();
  }

  private correlated(depth: number, ctes: Relation[], seen: Item[]) {
    const item = this.fromItem(depth + 1, ctes, [], seen);
    const outer = this.pick([this.column(seen), this.pick(this.pick(seen).columns)]);
    return `${item.sql} where ${this.column([item])} = ${outer}`;
  }

  private condition(depth: number, ctes: Relation[], seen: Item[], items: Item[]): string {
    const kind = depth < 2 ? this.below(8) : 0;
    if (kind < 5) return `${this.column(seen)} ${this.pick(['>', '!=', '<='])} ${this.number()}`;
    if (kind === 5)
      return `${this.pick(['', 'not '])}exists (select ${this.pick(['1', '*'])} from ${this.correlated(depth, ctes, seen)})`;
    if (kind === 6) return `${this.column(items)} in (${this.plain(1, depth, ctes, seen)})`;
    return `(${PARENT.map(() => this.column(items))}) in (select * from @p)`;
  }

  private column(items: Item[]) {
    const { alias, columns } = this.pick(items);
    // DuckDB gives the second of two columns with one name a suffix.
    const isDouble = (name: string) => columns.indexOf(name) < columns.lastIndexOf(name);
    const picked = this.pick(columns);
    const name = this.isDuckdb && isDouble(picked) && this.chance(2) ? `${picked}_1` : picked;
    const isShared = items.filter((each) => each.columns.includes(name)).length > 1;
    return isShared || this.chance(3) ? `${alias}.${name}` : name;
  }

  private bare(column: string): Relation {
    return { sql: column, columns: [column.split('.').at(-1)!] };
  }

  private aliased(sql: string): Relation {
    const name = this.pick(ALIASES);
    return { sql: `${sql} ${this.chance(5) ? '' : 'as '}${name}`, columns: [name] };
  }

  private number() {
    return this.below(3) + (this.isEdited('number') ? 1 : 0);
  }

  private isEdited(kind: Edit['is']) {
    return this.counts[kind]++ === this.edit?.at && this.edit.is === kind;
  }

  private onDuckdb(choice: string) {
    return this.isDuckdb ? [choice] : [];
  }

  private chance(one: number) {
    return this.below(one) === 0;
  }

  private pick<T>(choices: T[]) {
    return choices[this.below(choices.length)];
  }
}
