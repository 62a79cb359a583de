/** Turns the statements that the plugin recorded, or those in dbt's log, into what each build read and wrote. */

import { resolve } from 'node:path';
import { asText } from '../../../common/records.js';
import { relationKey, unmeasuredKey } from '../../../model/keys.js';
import { addsToRows, type Project, type ProjectNode } from '../../../model/project.js';
import type { Observed, Outcome } from '../../../model/trace.js';
import { splitStatements, type Statement } from '../../../parse/sql/statements.js';
import { writtenTables } from '../../../parse/sql/writes.js';
import { byConnection, loggedQueries, RUN_HOOKS_CONNECTION, type Sent } from '../../artifacts/query-log.js';
import type { RunResults } from '../../artifacts/results.js';
import type { Profile } from '../../config/profile.js';
import { dbtVariable, flagValue, type Setup } from '../../config/setup.js';
import { completeName } from '../names.js';
import { createsAnew, type Names, StatementReader } from './statement-reader.js';

export class LogReader {
  private readonly names: Names;

  constructor({ adapter, names, nodes, externals, runHooks }: Project, profile: Profile) {
    const keysOf = (some: { key: string }[]): Set<string> =>
      new Set(some.map(({ key }) => unmeasuredKey(key)));
    this.names = {
      dialect: adapter,
      location: names.location,
      runHooksPrintClock: runHooks?.printClock,
      runHooksDropSchema: runHooks?.dropSchema,
      known: keysOf([...nodes, ...externals]),
      replaced: keysOf(nodes.filter((node) => !addsToRows(node))),
      kept: keysOf(nodes.filter(addsToRows)),
      cascading: keysOf(nodes.filter(({ traits }) => traits.cascades === 'always')),
      relationOf(written, sql = '') {
        const parts = completeName(written, names, profile);
        return parts && { key: relationKey(names.location, parts), sql, parts };
      },
    };
  }

  /** What the queries of one node did, or without a node those of the run's hooks. */
  observe(queries: string[], node?: ProjectNode): Observed {
    const reader = new StatementReader(this.names, node);
    for (const statement of this.statementsOf(queries)) reader.add(statement);
    return reader.observed();
  }

  /**
   * What the run's hooks did, from all the queries of the run by connection. A table that the run wrote on
   * the side, such as a log or Elementary's results of a test, is no input: whenever it is written again, these hooks run.
   */
  observeRunHooks(logs: Map<string, string[]>[]): Observed {
    const { names } = this;
    const observed = this.observe(logs.flatMap((log) => log.get(RUN_HOOKS_CONNECTION) ?? []));
    if (observed.reads.every(({ key }) => names.known.has(key))) return observed;
    const writtenOnTheSide = new Set(
      this.statementsOf(logs.flatMap((log) => [...log.values()].flat()))
        .filter((statement) => statement.verb !== 'create' || createsAnew(statement))
        .flatMap(({ text }) => writtenTables(text, names.dialect).names)
        .map((parts) => names.relationOf(parts)?.key),
    );
    const reads = observed.reads.filter(({ key }) => names.known.has(key) || !writtenOnTheSide.has(key));
    return { ...observed, reads };
  }

  private statementsOf(queries: string[]): Statement[] {
    return queries.flatMap((text) => splitStatements(text, this.names.dialect) ?? [{ verb: '', text }]);
  }
}

function logDirOf({ args }: RunResults, { projectDir, extraArgs, env }: Setup): string {
  // dbt 2's results do not name it.
  const named = asText(args.log_path) ?? flagValue(extraArgs, '--log-path') ?? dbtVariable(env, 'LOG_PATH');
  return resolve(projectDir, named ?? 'logs');
}

/**
 * Gives each outcome what its statements show, and returns what those of the run's hooks show. `recorded` has
 * those of one dbt command. For any other command, the log is read, if the project runs SQL besides its compiled code.
 */
export function observeRuns(
  runs: RunResults[],
  outcomes: Map<string, Outcome>,
  project: Project,
  { setup, profile }: { setup: Setup; profile: Profile },
  recorded?: { invocation?: string; sent: Sent[] },
): Observed | undefined {
  const logged = project.nodes.filter(({ id, traits }) => traits.logged && outcomes.has(id));
  const ranHooks = runs.some(({ results }) =>
    results.some(({ unique_id: id }) => id.startsWith('operation.')),
  );
  if (logged.length === 0 && !ranHooks && !project.runHooks) return undefined;
  const logs = new Map(
    runs.map((run) => [
      run.metadata.invocation_id,
      run.metadata.invocation_id === recorded?.invocation
        ? byConnection(recorded.sent)
        : loggedQueries(logDirOf(run, setup), run.metadata.invocation_id),
    ]),
  );
  const reader = new LogReader(project, profile);
  for (const node of logged) {
    const outcome = outcomes.get(node.id);
    const queries = outcome && logs.get(outcome.buildId)?.get(node.id);
    // Some adapters log a Python model's code as they log a query.
    if (queries)
      outcome.observed = reader.observe(
        queries.filter((text) => !/^def model\(/m.test(text)),
        node,
      );
  }
  const all = [...logs.values()];
  return all.length > 0 && all.every((log) => log.size > 0) ? reader.observeRunHooks(all) : undefined;
}
