import { join } from 'node:path';
import { duckdb } from './databases.js';
import type { DbtProject } from './dbt-project.js';
import { ROOT } from './programs.js';

const LIBRARIES = join(ROOT, '.tools/libduckdb/lib');

/** A dbt that scripts/tools.js installs, with the DuckDB that it writes. */
export function engine(tool: string, env: NodeJS.ProcessEnv = {}) {
  const bin = join(ROOT, '.tools', tool, 'bin');
  return {
    database: (path?: string) => duckdb(path, join(bin, 'python')),
    use(project: DbtProject) {
      project.dbt = tool === 'dbt' ? process.env.WARM_DBT! : join(bin, 'dbt');
      project.env = { ...project.env, ...env };
      return project;
    },
  };
}

export type Engine = ReturnType<typeof engine>;

/** False in a run of the tests that keeps the plugin out of dbt. */
export const HAS_PLUGIN = !process.env.WARM_DBT_NO_PLUGIN;
/** Variables for a test of one of the two ways, whichever the run of the tests has. */
export const WITH_PLUGIN = { WARM_DBT_NO_PLUGIN: undefined };
export const WITHOUT_PLUGIN = { WARM_DBT_NO_PLUGIN: '1' };

export const DBT_1 = engine('dbt');
/** DBT2_TOOL names another build of it in .tools/. Without the library, it would download its driver. */
export const DBT_2 = engine(process.env.DBT2_TOOL ?? 'dbt2', {
  LD_LIBRARY_PATH: LIBRARIES,
  DYLD_LIBRARY_PATH: LIBRARIES,
});

export const ENGINES = [
  { name: 'dbt 1', ...DBT_1 },
  { name: 'dbt 2', ...DBT_2 },
];
