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
