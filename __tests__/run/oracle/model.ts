/** A node of the imagined project, and the rows of small numbers that it deals in. */
import type { Policy } from '../../../src/model/project.js';
import type { History } from './histories.js';

export type Row = Record<string, number>;

export interface Rows {
  columns: string[];
  rows: Row[];
}

/** A column of the model's first or second input. */
export type From = [input: number, column: string];

export interface Model extends Omit<History['nodes'][number], 'reads' | 'columns' | 'filter'> {
  name: string;
  /** Two inputs are joined on `a`, which every relation has. A seed and the log have none. */
  reads: string[];
  /** Each is `(from + add) % 3`. A rewrite adds 3, which changes no value. */
  items: { name: string; from: From; add: number }[];
  /** Keeps the rows in which that column is not this value. */
  filter?: [From, number];
  config: number;
  policy: Policy;
  /** Once it is rendered: what its template was told. */
  answer?: number;
}

/** The incremental model to which hooks add rows. Its own query gives none. */
export const LOG = 'log';

export const randomColumn = ({ name }: Model) => `random_${name}`;
export const isRandom = (model: Model) => model.isRandom && model.type === 'table';
export const asks = (model: Model) => model.asks && model.type === 'table';
export const catchesUp = (model: Model) => model.catchesUp && model.type === 'incremental';
export const configOf = ({ config, type }: Model) => `${config} ${type}`;

export function sqlOf(model: Model) {
  const { name, reads, selectsStar, items, filter, answer } = model;
  const column = ([input, each]: From) => `t${input}.${each}`;
  const list = [
    selectsStar ? 't0.*' : 't0.a',
    ...items.map(({ name: alias, from, add }) => `(${column(from)} + ${add}) % 3 as ${alias}`),
    ...(isRandom(model) ? [`random() as ${randomColumn(model)}`] : []),
    ...(asks(model) ? [`${answer ?? 'question'} as asked_${name}`] : []),
  ];
  const join = reads[1] ? ` join db.${reads[1]} as t1 on t0.a = t1.a` : '';
  const where = filter ? ` where ${column(filter[0])} <> ${filter[1]}` : '';
  return `select ${list.join(', ')} from db.${reads[0] ?? 'own'} as t0${join}${where}`;
}

export function columnsOf(model: Model, ofFirstInput: string[]) {
  return [
    ...(model.selectsStar ? ofFirstInput : ['a']),
    ...model.items.map(({ name }) => name),
    ...(isRandom(model) ? [randomColumn(model)] : []),
    ...(asks(model) ? [`asked_${model.name}`] : []),
  ];
}

const namedIn = ({ items, filter }: Model) => [
  ...items.map(({ from }) => from),
  ...(filter ? [filter[0]] : []),
];

/** The names that the model uses of an input, or undefined for all. */
export function usedBy(model: Model, input: number) {
  return model.isOpaque || asks(model) || (model.selectsStar && input === 0)
    ? undefined
    : ['a', ...namedIn(model).flatMap(([each, name]) => (each === input ? name : []))];
}

/** What the model's SQL gives over these inputs. Undefined for an error. */
export function query(model: Model, inputs: (Rows | undefined)[], random: number): Rows | undefined {
  const lacks = ([input, name]: From) => !inputs[input]?.columns.includes(name);
  if (inputs.includes(undefined) || namedIn(model).some(lacks)) return undefined;
  const [left, right] = inputs as Rows[];
  const columns = columnsOf(model, left.columns);
  if (new Set(columns).size < columns.length) return undefined;
  const { filter } = model;
  const rows = left.rows
    .flatMap((row) =>
      right ? right.rows.filter(({ a }) => a === row.a).map((other) => [row, other]) : [[row]],
    )
    .filter((pair) => !filter || pair[filter[0][0]][filter[0][1]] !== filter[1])
    .map((pair) => {
      const row = { ...pair[0] };
      for (const { name, from, add } of model.items) row[name] = (pair[from[0]][from[1]] + add) % 3;
      if (isRandom(model)) row[randomColumn(model)] = random;
      if (asks(model)) row[`asked_${model.name}`] = model.answer!;
      return row;
    });
  return { columns, rows };
}

export function textOf(content: Rows | undefined, keep: (name: string) => boolean = () => true) {
  const columns = content?.columns.filter(keep);
  const rows = content?.rows.map((row) => columns?.map((name) => row[name]).join());
  return `${columns}: ${rows?.sort().join(' ')}`;
}

/** A test fails if its query does, or if that gives a row of a spoilt load. */
export const findsFault = (found: Rows | undefined) => !found || found.rows.some(({ a }) => a < 0);
