import type { Policy } from '../../../src/model/project.js';
import { type Event, type History, HOUR, SOURCES } from './histories.js';

export interface Model {
  name: string;
  type: History['nodes'][number]['type'];
  reads: string[];
  code: number;
  config: number;
  readsClock: boolean;
  selectsStar: boolean;
  byName: boolean;
  policy: Policy;
}

/** A table or a view. Rows are terms that say how they were computed, so equal terms are equal rows. */
export interface Stored {
  model: Model;
  /** A view has none. */
  rows?: string;
  /** What the last build computed; an incremental model also keeps older rows. */
  batch: string;
  /** The code and the source columns that went into it. */
  ancestry: string;
  /** New at each write. */
  stamp: number;
}

interface Source {
  loads: number[];
  columns: number;
  unknown: boolean;
}

export const codeOf = ({ code, reads }: Model) => `${code}(${reads})`;
export const configOf = ({ config, type }: Model) => `${config} ${type}`;
/** A table that is not there, or a view on one, gives this. */
export const UNREADABLE = '!';
/** Rows that come from a bad load start with this, and fail every test. */
export const BAD = '?';

/** A project, a warehouse and a clock. It knows nothing of the planner. */
export class World {
  now = Date.UTC(2030, 0, 1, 9);
  models: Model[] = [];
  sources = new Map<string, Source>();
  stored = new Map<string, Stored>();
  cascades: boolean;
  ordersNames: boolean;
  private readonly shared = { terms: new Map<string, string>(), writes: 0 };

  constructor({ nodes, cascades, ordersNames, lastSourceUnknown }: History) {
    this.cascades = cascades;
    this.ordersNames = ordersNames;
    for (let at = 0; at < SOURCES; at += 1)
      this.sources.set(`s${at}`, { loads: [], columns: 0, unknown: lastSourceUnknown && at === SOURCES - 1 });
    for (const [at, node] of nodes.entries()) {
      const isSeed = node.type === 'seed';
      const reads = isSeed ? [] : [...new Set(node.reads.map((pick) => this.inputFor(at, pick)))];
      const model = { ...node, name: `n${at}`, reads, code: 0, config: 0, policy: {} };
      this.models.push({ ...model, readsClock: node.readsClock && !isSeed });
      this.apply({ is: 'set policy', at, policy: node.policy });
    }
  }

  /** A copy in which builds can be tried out. */
  fork(): World {
    return Object.assign(Object.create(World.prototype), this, { stored: new Map(this.stored) });
  }

  /** A short name for a term. */
  term(text: string) {
    const { terms } = this.shared;
    if (!terms.has(text)) terms.set(text, `${text.includes(BAD) ? BAD : ''}t${terms.size}`);
    return terms.get(text)!;
  }

  read(name: string): string {
    const source = this.sources.get(name);
    if (source)
      return `${source.loads.some((load) => load < 0) ? BAD : ''}${name}[${source.loads}]${source.columns}`;
    const stored = this.stored.get(name);
    return stored ? (stored.rows ?? this.compute(stored.model)) : UNREADABLE;
  }

  compute(model: Model) {
    const inputs = model.reads.map((name) => this.read(name));
    if (inputs.includes(UNREADABLE)) return UNREADABLE;
    return this.term(`${model.name} ${codeOf(model)} ${configOf(model)} ${inputs}`);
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
    if (!stored) return `${source?.unknown ? 0 : source?.columns}`;
    const live = stored.rows ? [] : stored.model.reads.map((each) => this.ancestry(each));
    return this.term(`${stored.ancestry} ${live}`);
  }

  /** Builds as dbt does, and gives the views that this drops. */
  build(model: Model, fullRefresh: boolean) {
    const old = this.stored.get(model.name);
    const batch = this.compute(model);
    const inPlace = old?.rows && !fullRefresh && (model.type === 'incremental' || model.type === 'seed');
    const merged = inPlace && model.type === 'incremental';
    const rows = merged ? (old.batch === batch ? old.rows : this.term(`${old.rows}+${batch}`)) : batch;
    const dropped = old && !inPlace ? this.viewsOn(model.name) : [];
    this.stored.set(model.name, {
      model,
      rows: model.type === 'view' ? undefined : rows,
      batch,
      ancestry: `${codeOf(model)} ${configOf(model)} ${model.reads.map((name) => this.ancestry(name))}`,
      stamp: (this.shared.writes += 1),
    });
    return dropped;
  }

  apply(event: Event) {
    if (event.is === 'wait') return void (this.now += event.hours * HOUR);
    const at = event.at % this.models.length;
    const model = this.models[at];
    const edit = (change: Partial<Model>) => void (this.models[at] = { ...model, ...change });
    const source = this.sources.get(`s${event.at % SOURCES}`)!;
    const stored = model.type === 'test' ? undefined : this.stored.get(model.name);
    const isModel = model.type !== 'test' && model.type !== 'seed';
    const stamp = (this.shared.writes += 1);
    switch (event.is) {
      case 'edit':
        return edit({ code: model.code + 1 });
      case 'revert':
        return edit({ code: 0, config: 0 });
      case 'configure':
        return edit({ config: model.config + 1 });
      case 'set policy':
        return edit({ policy: isModel ? event.policy : {} });
      case 'materialize':
        return edit(isModel ? { type: event.type } : {});
      case 'rewire':
        return edit(isModel ? { reads: [this.inputFor(at, event.input)] } : {});
      case 'load':
        return void source.loads.push(stamp);
      case 'spoil':
        return void source.loads.push(-stamp);
      case 'delete':
        return void source.loads.pop();
      case 'add column':
        return void (source.columns += 1);
      case 'drop':
        if (stored) for (const name of [model.name, ...this.viewsOn(model.name)]) this.stored.delete(name);
        return;
      case 'build elsewhere':
        if (model.type === 'test' || this.compute(model) === UNREADABLE) return;
        for (const name of this.build(model, false)) this.stored.delete(name);
        return;
      case 'write':
        if (stored?.rows) this.stored.set(model.name, { ...stored, rows: `w${stamp}`, batch: '', stamp });
    }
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
    const names = [...earlier.reverse(), ...earlier, ...this.sources.keys()];
    return names[pick % names.length];
  }
}
