import { type Event, type History, HOUR, SOURCES } from './histories.js';
import {
  asks,
  catchesUp,
  columnsOf,
  configOf,
  type From,
  LOG,
  type Model,
  query,
  type Row,
  type Rows,
  sqlOf,
} from './model.js';

/** A table or a view. */
export interface Stored {
  /** As it was rendered. */
  model: Model;
  /** For a view, the columns alone count: they were fixed when it was built. */
  content?: Rows;
  /** The code and the source columns that went into it. */
  ancestry: string;
  /** New at each write. */
  stamp: number;
  /** What `random()` gave. */
  random: number;
}

interface Source extends Rows {
  stamp: number;
  earlier?: Row[];
  unknown: boolean;
}

const NAMES = ['b', 'c', 'd', 'e'];
const START: Rows = {
  columns: ['a', 'b', 'c', 'd'],
  rows: [0, 1, 2].map((a) => ({ a, b: (a + 1) % 3, c: a % 2, d: 1, e: 1 })),
};
const PLAIN = { selectsStar: false, readsClock: false, byName: false, hook: undefined, policy: {} };

/** A project, a warehouse and a clock. It knows nothing of the planner. */
export class World {
  now = Date.UTC(2030, 0, 1, 9);
  models: Model[] = [];
  readonly sources = new Map<string, Source>();
  stored = new Map<string, Stored>();
  cascades: boolean;
  readonly ordersNames: boolean;
  /** In a plain history the witness judges each reason, and it knows of no trials. */
  readonly needsSecondBuilds: boolean;
  private readonly first: Model[];
  private readonly shared = { terms: new Map<string, string>(), writes: 0 };

  constructor({ kind, nodes, cascades, ordersNames, lastSourceUnknown, hasHooks }: History) {
    this.cascades = cascades;
    this.ordersNames = ordersNames;
    this.needsSecondBuilds = kind !== 'plain';
    for (const name of SOURCES)
      this.sources.set(name, { ...START, stamp: 0, unknown: lastSourceUnknown && name === SOURCES.at(-1) });
    const blank = { reads: [], items: [], filter: undefined, config: 0 };
    if (hasHooks)
      this.models.push({ ...nodes[0], ...PLAIN, ...blank, name: LOG, type: 'incremental', catchesUp: false });
    const belowLog = new Set([LOG]);
    const rebuildsInputs =
      hasHooks && nodes.some(({ type, hook }) => type === 'incremental' && hook === 'deletes');
    for (const [at, node] of nodes.entries()) {
      const model: Model = { ...node, ...blank, name: `n${at}` };
      if (node.type === 'seed') Object.assign(model, PLAIN);
      else model.reads = [...new Set(node.reads.map((pick) => this.inputFor(this.models.length, pick)))];
      if (node.type === 'test') model.policy = {};
      // With a hook that adds to the log that it reads, not even plain dbt would come to rest.
      if (model.reads.some((name) => belowLog.has(name))) belowLog.add(model.name);
      if (node.type === 'test' || !hasHooks || belowLog.has(model.name)) model.hook = undefined;
      // A second build that makes its random input anew changes rows each time, as plain dbt does.
      if (kind === 'calm' && rebuildsInputs) model.isRandom = false;
      for (const pick of node.columns) model.items = this.withItem(model, pick);
      if (node.filter !== undefined) model.filter = [this.columnFor(model, node.filter), 2];
      this.models.push(model);
    }
    // Such a template would count other rows in a plan than in a build, which this dbt has no way to say.
    if (this.models.some(({ hook }) => hook === 'deletes'))
      for (const model of this.models) model.asks = false;
    this.first = [...this.models];
  }

  /** A copy in which builds can be tried out. */
  fork(): World {
    return Object.assign(Object.create(World.prototype), this, { stored: new Map(this.stored) });
  }

  /** A short name for a text. */
  term(text: string) {
    const { terms } = this.shared;
    if (!terms.has(text)) terms.set(text, `t${terms.size}`);
    return terms.get(text)!;
  }

  /** Undefined if it is not there, or cannot be read. */
  read(name: string): Rows | undefined {
    const { model, content } = this.stored.get(name) ?? {};
    if (model?.type !== 'view') return content ?? this.sources.get(name);
    const now = this.compute(model);
    return now && content?.columns.every((each) => now.columns.includes(each))
      ? { ...now, columns: content.columns }
      : undefined;
  }

  /** The model as dbt would render it now. */
  render(model: Model): Model {
    return asks(model) ? { ...model, answer: (this.read(model.reads[0])?.rows.length ?? 0) % 2 } : model;
  }

  /** What the model's query gives now. Undefined for an error. */
  compute(model: Model, random = 0): Rows | undefined {
    const own = model.name === LOG ? { ...START, rows: [] } : START;
    const inputs = model.reads.length > 0 ? model.reads.map((name) => this.read(name)) : [own];
    return query(this.render(model), inputs, random);
  }

  /** The relation that the model's hook writes to. Only the first table with such a hook on it is deleted from. */
  targetOf(model: Model): string | undefined {
    if (model.hook !== 'deletes') return model.hook && LOG;
    const target = this.models.find(({ name, type }) => name === model.reads[0] && type === 'table');
    const writer = this.models.find(({ hook, reads }) => hook === 'deletes' && reads[0] === target?.name);
    return writer?.name === model.name && !model.byName ? target?.name : undefined;
  }

  /** The views that run when `name` is read. */
  viewsBehind(name: string): Model[] {
    const model = this.stored.get(name)?.model;
    return model?.type === 'view' ? [model, ...model.reads.flatMap((each) => this.viewsBehind(each))] : [];
  }

  ancestry(name: string): string {
    const stored = this.stored.get(name);
    const source = this.sources.get(name);
    // Nobody can see the columns of a source that cannot be scanned.
    if (!stored) return `${source?.unknown ? START.columns : source?.columns}`;
    const live = stored.model.type === 'view' ? stored.model.reads.map((each) => this.ancestry(each)) : [];
    return this.term(`${stored.ancestry} ${live}`);
  }

  /** Builds as dbt does, hook and all, and gives the views that this drops. If the query fails, it leaves a table that cannot be read. */
  build(model: Model, fullRefresh: boolean, random = this.shared.writes) {
    const { name, type } = model;
    const old = this.stored.get(name);
    const inPlace =
      old && old.model.type !== 'view' && !fullRefresh && (type === 'incremental' || type === 'seed');
    const content = this.compute(model, random);
    const dropped = old && !inPlace ? this.viewsOn(name) : [];
    const kept = inPlace && type === 'incremental' ? (old.content?.rows ?? []) : [];
    this.stored.set(name, {
      model: this.render(model),
      content: content && merged(model, kept, content),
      ancestry: `${sqlOf(model)} ${configOf(model)} ${model.reads.map((each) => this.ancestry(each))}`,
      stamp: (this.shared.writes += 1),
      random,
    });
    const target = this.targetOf(model);
    if (target === LOG) this.write(LOG, (rows) => [...rows, { a: 100 + this.shared.writes }]);
    else if (target) this.write(target, (rows) => rows.filter(({ a }) => a !== 0));
    return dropped;
  }

  apply(event: Event) {
    if (event.is === 'wait') return void (this.now += event.hours * HOUR);
    const at = event.at % this.models.length;
    const model = this.models[at];
    const edit = (change: Partial<Model>) =>
      void (model.name === LOG || (this.models[at] = { ...model, ...change }));
    const isModel = model.type !== 'test' && model.type !== 'seed';
    if (event.is === 'set policy') return edit({ policy: isModel ? event.policy : {} });
    const { pick } = event;
    const item = pick % Math.max(1, model.items.length);
    const adding = (add: number) =>
      model.items.map((each, place) => (place === item ? { ...each, add: each.add + add } : each));
    switch (event.is) {
      case 'change column':
        return edit({ items: adding(1) });
      case 'rewrite':
        return edit({ items: adding(3) });
      case 'add column':
        return edit({ items: this.withItem(model, pick) });
      case 'remove column':
        return edit({ items: model.items.filter((_, place) => place !== item) });
      case 'filter':
        return edit({ filter: [this.columnFor(model, pick), pick % 4] });
      case 'revert':
        return edit(model.reads.join() === this.first[at].reads.join() ? this.first[at] : {});
      case 'configure':
        return edit({ config: model.config + 1 });
      case 'materialize':
        return edit(isModel ? { type: (['table', 'view', 'incremental'] as const)[pick % 3] } : {});
      case 'rewire':
        return edit(isModel ? { reads: [this.inputFor(at, pick)], items: [], filter: undefined } : {});
      case 'drop':
        for (const name of [...this.viewsOn(model.name), model.name]) this.stored.delete(name);
        return;
      case 'build elsewhere':
        if (model.type === 'test' || !this.compute(model)) return;
        for (const name of this.build(model, false)) this.stored.delete(name);
        return;
      case 'write':
        return this.write(model.name, (rows) => rows.slice(1));
      default:
        return this.changeSource(event.is, this.sources.get(SOURCES[event.at % SOURCES.length])!, pick);
    }
  }

  private changeSource(is: Event['is'], source: Source, pick: number) {
    const { rows } = source;
    const name = source.columns[pick % source.columns.length];
    const stamp = (this.shared.writes += 1);
    const write = (now: Row[]) => void Object.assign(source, { earlier: rows, rows: now, stamp });
    switch (is) {
      case 'load':
      case 'spoil':
        return write([
          ...rows,
          { a: is === 'load' ? 3 + rows.length : -rows.length, b: pick % 3, c: 2, d: 2, e: 0 },
        ]);
      case 'update':
        return write(
          rows.map((row, at) => (at === 0 && name !== 'a' ? { ...row, [name]: (row[name] + 1) % 3 } : row)),
        );
      case 'swap':
        return write(rows.map((row, at) => ({ ...row, [name]: rows.at(at - 1)![name] })));
      case 'reload':
        return write(rows.toReversed());
      case 'undo':
        return write(source.earlier ?? rows);
      default:
        source.columns = ['a', ...NAMES];
        return write(rows);
    }
  }

  private write(name: string, change: (rows: Row[]) => Row[]) {
    const stored = this.stored.get(name);
    if (!stored?.content || stored.model.type === 'view') return;
    const content = { ...stored.content, rows: change(stored.content.rows) };
    this.stored.set(name, { ...stored, content, stamp: (this.shared.writes += 1) });
  }

  private viewsOn(name: string): string[] {
    if (!this.cascades) return [];
    return [...this.stored.values()]
      .filter(({ model }) => model.type === 'view' && model.reads.includes(name))
      .flatMap(({ model }) => [model.name, ...this.viewsOn(model.name)]);
  }

  /** Earlier nodes come up twice as often as sources, which makes for deeper graphs. */
  private inputFor(at: number, pick: number) {
    const earlier = this.models.slice(0, at).flatMap(({ type, name }) => (type === 'test' ? [] : [name]));
    const names = [...earlier.reverse(), ...earlier, ...SOURCES];
    return names[pick % names.length];
  }

  /** As the project's code has them. */
  private declared(name: string | undefined): string[] {
    const model = this.models.find((each) => each.name === name);
    return model
      ? columnsOf(model, this.declared(model.reads[0]))
      : (this.sources.get(name!) ?? START).columns;
  }

  private columnFor({ reads }: Model, pick: number): From {
    const choices = (reads.length > 0 ? reads : [undefined]).flatMap((name, input) =>
      this.declared(name).map((column): From => [input, column]),
    );
    return choices[pick % choices.length];
  }

  private withItem(model: Model, pick: number): Model['items'] {
    const choices = model.selectsStar ? NAMES.map((each) => `${each}${model.name}`) : NAMES;
    const name = choices.find((each) => !model.items.some((item) => item.name === each));
    return name ? [...model.items, { name, from: this.columnFor(model, pick), add: 0 }] : model.items;
  }
}

/** A merge on `a`, which also brings the columns up to date. */
function merged(model: Model, old: Row[], { columns, rows }: Rows): Rows {
  const isIn = (some: Row[]) => (row: Row) => some.some(({ a }) => a === row.a);
  const first = Math.min(...rows.filter((row) => !isIn(old)(row)).map(({ a }) => a));
  const taken = catchesUp(model) ? rows.filter((row) => isIn(old)(row) || row.a === first) : rows;
  const kept = old.filter((row) => !isIn(taken)(row));
  return {
    columns,
    rows: [...taken, ...kept.map((row) => Object.fromEntries(columns.map((name) => [name, row[name] ?? 0])))],
  };
}
