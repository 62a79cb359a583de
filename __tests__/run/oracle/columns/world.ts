import { type Event, type History, NAMES, SOURCES } from './histories.js';

export type Row = Record<string, number>;

export interface Rows {
  columns: string[];
  rows: Row[];
}

/** A column of the model's first or second input. */
type From = [input: number, column: string];

export interface Model {
  name: string;
  type: History['nodes'][number]['type'];
  /** Two inputs are joined on `a`, which every relation has. */
  reads: string[];
  selectsStar: boolean;
  /** Each is `(from + add) % 3`. A rewrite adds 3, which changes no value. */
  items: { name: string; from: From; add: number }[];
  /** Keeps the rows in which that column is not this value. */
  filter?: [From, number];
  isRandom: boolean;
  isOpaque: boolean;
}

interface Stored {
  model: Model;
  /** For a view, the columns alone: they were fixed when it was built. */
  content: Rows;
  stamp: number;
}

const RANDOM = 'random';

export function sqlOf({ reads, selectsStar, items, filter, isRandom, name }: Model) {
  const column = ([input, each]: From) => `t${input}.${each}`;
  const list = [
    selectsStar ? 't0.*' : 't0.a',
    ...items.map(({ name: alias, from, add }) => `(${column(from)} + ${add}) % 3 as ${alias}`),
    ...(isRandom ? [`random() as ${RANDOM}_${name}`] : []),
  ];
  const join = reads[1] ? ` join db.${reads[1]} as t1 on t0.a = t1.a` : '';
  return `select ${list.join(', ')} from db.${reads[0]} as t0${join}${filter ? ` where ${column(filter[0])} <> ${filter[1]}` : ''}`;
}

/** The names that the model uses of an input, or undefined for all. */
export function usedBy({ selectsStar, items, filter, isOpaque }: Model, input: number) {
  const named = [...items.map(({ from }) => from), ...(filter ? [filter[0]] : [])];
  return isOpaque || (selectsStar && input === 0)
    ? undefined
    : ['a', ...named.flatMap(([each, name]) => (each === input ? name : []))];
}

export function textOf(content: Rows | undefined, keep: (name: string) => boolean = () => true) {
  const columns = content?.columns.filter(keep);
  return `${columns}: ${content?.rows
    .map((row) => columns?.map((name) => row[name]).join())
    .sort()
    .join(' ')}`;
}

export const isOwnRandom = (model: Model, column: string) => column === `${RANDOM}_${model.name}`;

/** A project and a warehouse with real rows of small numbers. It knows nothing of the planner. */
export class World {
  now = Date.UTC(2030, 0, 1, 9);
  models: Model[] = [];
  readonly sources = new Map<string, Rows & { stamp: number; earlier?: Row[] }>();
  readonly stored = new Map<string, Stored>();
  readonly cascades: boolean;
  private readonly first: Model[];
  private writes = 0;

  constructor({ nodes, cascades }: History) {
    this.cascades = cascades;
    for (const name of SOURCES) {
      const rows = [0, 1, 2].map((a) => ({ a, b: (a + 1) % 3, c: a % 2, d: 1 }));
      this.sources.set(name, { columns: ['a', 'b', 'c', 'd'], rows, stamp: 0 });
    }
    for (const [at, node] of nodes.entries()) {
      const earlier = this.models.flatMap(({ type, name }) => (type === 'test' ? [] : name)).reverse();
      const names = [...earlier, ...earlier.slice(0, 2), ...SOURCES];
      const isTable = node.type === 'table';
      const reads = [...new Set(node.reads.map((pick) => names[pick % names.length]))];
      const model: Model = {
        ...node,
        name: `n${at}`,
        reads,
        items: [],
        filter: undefined,
        isRandom: node.isRandom && isTable,
      };
      for (const pick of node.columns) model.items = this.withItem(model, pick).items;
      if (node.filter !== undefined) model.filter = [this.columnFor(model, node.filter), 2];
      this.models.push(model);
    }
    this.first = [...this.models];
  }

  /** Undefined if it is not there, or cannot be read. */
  read(name: string): Rows | undefined {
    const { model, content } = this.stored.get(name) ?? {};
    if (model?.type !== 'view') return content ?? this.sources.get(name);
    const now = this.compute(model);
    return now && content!.columns.every((each) => now.columns.includes(each))
      ? { ...now, columns: content!.columns }
      : undefined;
  }

  /** What the model's query gives now. Undefined for an error. */
  compute(model: Model): Rows | undefined {
    const inputs = model.reads.map((name) => this.read(name));
    const named = [...model.items.map(({ from }) => from), ...(model.filter ? [model.filter[0]] : [])];
    if (inputs.includes(undefined) || named.some(([input, name]) => !inputs[input]!.columns.includes(name)))
      return undefined;
    const [left, right] = inputs as Rows[];
    const columns = this.columnsOf(model, left.columns);
    if (new Set(columns).size < columns.length) return undefined;
    const pairs = left.rows.flatMap((row) =>
      right ? right.rows.filter(({ a }) => a === row.a).map((other) => [row, other]) : [[row]],
    );
    const { filter } = model;
    const rows = pairs
      .filter((pair) => !filter || pair[filter[0][0]][filter[0][1]] !== filter[1])
      .map((pair) => ({
        ...pair[0],
        ...Object.fromEntries(
          model.items.map(({ name, from, add }) => [name, (pair[from[0]][from[1]] + add) % 3]),
        ),
        [`${RANDOM}_${model.name}`]: this.writes,
      }));
    return { columns, rows };
  }

  /** Builds as dbt does. False if that fails. */
  build(model: Model, fullRefresh: boolean) {
    const stamp = (this.writes += 1);
    const content = this.compute(model);
    if (!content || model.type === 'test') return content !== undefined;
    const old = this.stored.get(model.name);
    if (old && model.type === 'incremental' && !fullRefresh) {
      // A merge on `a`, which also brings the columns up to date.
      const kept = old.content.rows.filter((row) => !content.rows.some(({ a }) => a === row.a));
      content.rows.push(
        ...kept.map((row) => Object.fromEntries(content.columns.map((name) => [name, row[name] ?? 0]))),
      );
    } else if (old) {
      this.dropViewsOn(model.name);
    }
    this.stored.set(model.name, { model, content, stamp });
    return true;
  }

  apply({ is, at, column }: Event) {
    const index = at % this.models.length;
    const model = this.models[index];
    const edit = (change: Partial<Model>) => void (this.models[index] = { ...model, ...change });
    const item = column % Math.max(1, model.items.length);
    const adding = (add: number) =>
      model.items.map((each, place) => (place === item ? { ...each, add: each.add + add } : each));
    const source = this.sources.get(SOURCES[at % SOURCES.length])!;
    const name = source.columns[column % source.columns.length];
    const stamp = (this.writes += 1);
    const write = (rows: Row[]) => void Object.assign(source, { earlier: source.rows, rows, stamp });
    const stored = this.stored.get(model.name);
    switch (is) {
      case 'change column':
        return edit({ items: adding(1) });
      case 'rewrite':
        return edit({ items: adding(3) });
      case 'add column':
        return edit(this.withItem(model, column));
      case 'remove column':
        return edit({ items: model.items.filter((_, place) => place !== item) });
      case 'filter':
        return edit({ filter: [this.columnFor(model, column), column % 4] });
      case 'revert':
        return edit(this.first[index]);
      case 'drop':
        this.dropViewsOn(model.name);
        return void this.stored.delete(model.name);
      case 'write':
        if (stored && stored.model.type !== 'view')
          this.stored.set(model.name, { ...stored, content: { ...stored.content, rows: [] }, stamp });
        return;
      case 'load':
        return write([...source.rows, { a: 3 + stamp, b: column % 3, c: 2, d: 2, e: 0 }]);
      case 'update':
        return write(
          source.rows.map((row, place) =>
            place === 0 && name !== 'a' ? { ...row, [name]: (row[name] + 1) % 3 } : row,
          ),
        );
      case 'swap':
        return write(source.rows.map((row, place) => ({ ...row, [name]: source.rows.at(place - 1)![name] })));
      case 'reload':
        return write(source.rows.toReversed());
      case 'undo':
        return write((source.earlier ?? source.rows).map((row) => ({ e: 0, ...row })));
      case 'new source column':
        source.columns = ['a', 'b', 'c', 'd', 'e'];
        return write(source.rows.map((row) => ({ ...row, e: row.e ?? 1 })));
    }
  }

  private columnsOf(model: Model, ofFirstInput: string[]) {
    return [
      ...(model.selectsStar ? ofFirstInput : ['a']),
      ...model.items.map(({ name }) => name),
      ...(model.isRandom ? [`${RANDOM}_${model.name}`] : []),
    ];
  }

  /** As the project's code has them. */
  private declared(name: string): string[] {
    const model = this.models.find((each) => each.name === name);
    return model ? this.columnsOf(model, this.declared(model.reads[0])) : this.sources.get(name)!.columns;
  }

  private columnFor({ reads }: Model, pick: number): From {
    const choices = reads.flatMap((name, input) =>
      this.declared(name).map((column): From => [input, column]),
    );
    return choices[pick % choices.length];
  }

  private withItem(model: Model, pick: number): Pick<Model, 'items'> {
    const choices = model.selectsStar ? NAMES.map((each) => `${each}${model.name}`) : NAMES;
    const name = choices.find((each) => !model.items.some((item) => item.name === each));
    return {
      items: name ? [...model.items, { name, from: this.columnFor(model, pick), add: 0 }] : model.items,
    };
  }

  private dropViewsOn(name: string) {
    for (const { model } of this.cascades ? [...this.stored.values()] : []) {
      if (model.type !== 'view' || !model.reads.includes(name)) continue;
      this.stored.delete(model.name);
      this.dropViewsOn(model.name);
    }
  }
}
