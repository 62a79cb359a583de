import { pgRunner } from '../shared/pg-runner.js';
import { literal, settingOf, type SqlRunner } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

/** By sslmode: whether each attempt, in libpq's order, uses TLS. These modes verify no certificate. */
const TLS_ATTEMPTS: Record<string, boolean[]> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
};

/** dbt's driver takes these settings from the environment, and ours does not. */
const SETTING_VARIABLES = { timezone: 'PGTZ', datestyle: 'PGDATESTYLE' };

/** SET would refuse a search path such as `$user,public`, which dbt accepts. */
function setLocal(name: string, value: string | undefined): string {
  return value ? `select set_config('${name}', ${literal(value)}, true); ` : '';
}

function settingsFromEnvironment(): string[] {
  return Object.entries(SETTING_VARIABLES).map(([name, variable]) => {
    const value = process.env[variable];
    return value?.toLowerCase() === 'default' ? '' : setLocal(name, value);
  });
}

/** Undefined when the target has certificates to check or present: libpq's rules for those are left to dbt. */
export function postgresRunner(context: ReaderContext): SqlRunner | undefined {
  const attempts = TLS_ATTEMPTS[settingOf(context, 'sslmode') ?? process.env.PGSSLMODE ?? 'prefer'];
  if (
    context.unrendered ||
    !attempts ||
    settingOf(context, 'sslcert', 'sslkey', 'sslrootcert') ||
    settingOf(context, 'host')?.includes(',')
  )
    return undefined;
  const [role, searchPath] = [settingOf(context, 'role'), settingOf(context, 'search_path')];
  return pgRunner(context, {
    defaultPort: 5432,
    attempts: attempts.map((usesTls) => usesTls && { rejectUnauthorized: false }),
    // `set local` ends with the query, so nothing leaks to other clients of a connection pooler.
    beforeEach: [
      'set transaction read only; ',
      role ? `set local role ${role}; ` : '',
      setLocal('search_path', searchPath),
      ...settingsFromEnvironment(),
    ].join(''),
  });
}
