import type { Plan } from '../../../src/model/plan.js';
import { type Model, sqlOf, textOf, usedBy } from './model.js';
import type { World } from './world.js';

/** Holds the builds of a calm history to account, from the rows alone. */
export class Account {
  /** By name: its SQL, and the rows that it uses of its inputs, at its last build. */
  private readonly lastRead = new Map<string, string>();
  /** By name of an incremental model: each logic that all it uses has had since its first rows were built. */
  private readonly logics = new Map<string, Set<string>>();
  /** The tables that this job built from the very SQL and rows of their last build. */
  private repeated: string[] = [];

  constructor(private readonly world: World) {}

  noteBuild(model: Model, fullRefresh: boolean) {
    const { name, type, reads } = model;
    const used = reads.map((each, input) =>
      textOf(this.world.read(each), (column) => usedBy(model, input)?.includes(column) ?? true),
    );
    const read = `${sqlOf(model)} ${used}`;
    if (type === 'table' && this.lastRead.get(name) === read) this.repeated.push(name);
    this.lastRead.set(name, read);
    if (fullRefresh || !this.logics.has(name)) this.logics.set(name, new Set([this.logicOf(name)]));
  }

  startJob() {
    this.repeated = [];
    for (const { name } of this.world.models) this.logics.get(name)?.add(this.logicOf(name));
  }

  expectNoNeedless({ decisions, warnings }: Plan) {
    const needless = decisions.find(
      ({ id, fullRefresh, wouldReuse }) => this.repeated.includes(id) && !fullRefresh && !wouldReuse,
    );
    if (needless) throw new Error(`needless: ${JSON.stringify(needless)}`);
    for (const { code, id = '' } of warnings)
      if (code === 'old-rows' && this.logics.get(id)?.size === 1)
        throw new Error(`needless: ${id} is called outdated`);
  }

  /** All the SQL that decides the model's rows, and these columns of it or else all. */
  private logicOf(name: string, columns?: string[]): string {
    const model = this.world.models.find((each) => each.name === name);
    if (!model) return name;
    // Such a model has no columns of its own to go by.
    if (!usedBy({ ...model, selectsStar: false }, 0) || model.reads.length === 0)
      return `${sqlOf(model)} ${model.reads.map((each) => this.logicOf(each))}`;
    const part = { ...model, items: model.items.filter((item) => columns?.includes(item.name) ?? true) };
    const starred = (input: number) => (model.selectsStar && input === 0 ? columns : []);
    const used = (input: number) =>
      starred(input) && [...usedBy({ ...part, selectsStar: false }, input)!, ...starred(input)!];
    return `${sqlOf(part)} ${model.reads.map((each, input) => this.logicOf(each, used(input)))}`;
  }
}
