/**
 * An entry of the catalogue: one way in which a dbt node can depend on something, and one change to it.
 *
 * An entry is a function of a step number, which starts at 1. Its change is whatever differs from one step
 * to the next. Every `@` in it becomes a prefix of its own, so that many entries can share a dbt project.
 */
export type Entry = (step: number) => Parts;

/** Entries by name, under the name of their topic. */
export type Topics = Record<string, Record<string, Entry>>;

export type Warehouse = 'DuckDB' | 'PostgreSQL';
export type Settings = Record<string, unknown>;

/** Plays every entry on every warehouse to which it applies, and has the twin build all of it in every round. */
export const FULL = Boolean(process.env.CATALOGUE_FULL);

export interface Parts {
  /** The only warehouse to which the entry applies. */
  on?: Warehouse;
  /** A project for entries whose safe answer could rebuild the ordinary ones, and so hide their faults. */
  apart?: 'project-wide' | 'procedures' | 'clock' | 'restless';
  /** The change may rightly rebuild other entries, so it is made in a run of its own. */
  alone?: true;
  /** Plain dbt cannot build it on every run. Only in the project `restless`, where both sides run every time. */
  fails?: true;
  /** In the project `restless`: the run after its load must reuse it. */
  restsAfterLoad?: true;
  /** Why it is right to build this entry on every run. All other entries must come to be reused. */
  mayAlwaysBuild?: string;

  /** The SQL of the model `@`. */
  model?: string;
  /** The SQL of more models, by name. */
  models?: Record<string, string>;
  /** The SQL of the singular test `@_test`. */
  test?: string;
  macros?: string;
  /** The content of a properties file. */
  properties?: Settings;
  /** More properties of the source table `SOURCE`, which is declared wherever an entry mentions it. */
  source?: Settings;
  /** Other files of the project, by path. */
  files?: Record<string, string>;
  /** Installed local packages: by name, their files. */
  packages?: Record<string, Record<string, string>>;
  /** Merged into dbt_project.yml. */
  project?: Settings;
  /** Vars for vars.yml. */
  varsFile?: Settings;
  /** Merged into the target in profiles.yml. */
  target?: Settings;
  /** Given with `--vars`. */
  vars?: Settings;
  env?: Record<string, string>;
  /** Files that only the warehouse or a Python model reads, by a path in the project or below `OUTSIDE`. */
  dataFiles?: Record<string, string>;

  /** Statements to run before the first build. By default they create the table behind `SOURCE`. */
  setup?: string[];
  /** Statements that change an input, run on coming to each step after the first. */
  change?: string[];
  /** As `change`, but these alter what dbt built, and the next plain `dbt build` repairs it. */
  damage?: string[];
}

/** Stands for a folder outside the project. */
export const OUTSIDE = '%OUTSIDE%';
/** How long the entries of the `clock` project stay fresh. */
export const FRESH_SECONDS = 60;

/** The table `raw.@`, unless the entry's `source` gives another identifier. */
export const SOURCE = "{{ source('@', 'rows') }}";
export const COPY = `select * from ${SOURCE}`;
/** Enough ids for a hook to delete another one at every step of a soak. */
export const MANY_IDS = 'select id from generate_series(1, 200) as ids(id)';

export const ref = (name: string) => `{{ ref('${name}') }}`;
export const copyOf = (name: string) => `select * from ${ref(name)}`;
export const config = (settings: string) => `{{ config(${settings}) }}\n`;
export const VIEW = config("materialized='view'");
export const EPHEMERAL = config("materialized='ephemeral'");

/** The first value at odd steps, and the second at even ones. */
export const either = <T>(step: number, first: T, second: T) => (step % 2 ? first : second);

export const incremental = (settings: string) => config(`materialized='incremental', ${settings}`);
export const APPENDS = incremental("incremental_strategy='append'");
export const later = (sql: string) => ` {% if is_incremental() %}${sql}{% endif %}`;
export const NEW_IDS = later('where id > (select max(id) from {{ this }})');

export const snapshot = (settings: string, sql = COPY) => ({
  'snapshots/@.sql': `{% snapshot @ %}${config(`unique_key='id', ${settings}`)}${sql}{% endsnapshot %}`,
});

export const table = (name = 'raw.@') =>
  `create table ${name} as select * from (values (1, 10), (2, 20)) as t(id, amount)`;
export const addRow = (step: number, name = 'raw.@') => `insert into ${name} values (${step + 1}, ${step})`;
export const setAmount = (step: number, name = 'raw.@') => `update ${name} set amount = ${step} where id = 1`;

export const macro = (name: string, body: string | number, parameters = '') =>
  `{% macro ${name}(${parameters}) %}${body}{% endmacro %}\n`;

/** A model whose one row holds the value of a Jinja expression. */
export const printing = (expression: string) => `select '{{ ${expression} }}' as printed`;

/** A model whose post-hook sets its one value, so that the compiled SQL shows nothing of it. */
export const setByHook = (sql: string, settings = '') =>
  `${config(`${settings && `${settings}, `}post_hook="update {{ this }} set n = ${sql}"`)}select 0 as n`;

/** Properties for the model `@`. */
export const described = (properties: Settings) => ({ models: [{ name: '@', ...properties }] });

/** Settings in dbt_project.yml for the model `@`. */
export const configured = (settings: Settings) => ({ models: { shop: { '@': settings } } });

/** Gives every entry these parts too. */
export function allWith(shared: Parts, entries: Record<string, Entry>): Record<string, Entry> {
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, (step) => ({ ...shared, ...entry(step) })]),
  );
}
