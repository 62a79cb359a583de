/** Turns the statements in dbt's log into what each build read and wrote. */

import { resolve } from 'node:path';
import { asText } from '../../../common/records.js';
import { redact } from '../../../common/secrets.js';
import type { Relation } from '../../../model/facts.js';
import { expressionKey, relationKey, unknownKey, unmeasuredKey } from '../../../model/keys.js';
import { addsToRows, type Project, type ProjectNode } from '../../../model/project.js';
import type { Observed, Outcome } from '../../../model/trace.js';
import { analyzeSql } from '../../../parse/sql/analyze.js';
import { isCatalogue, mayRead, splitStatements, type Statement } from '../../../parse/sql/statements.js';
import { decoratedTable, writtenTables } from '../../../parse/sql/writes.js';
import { loggedQueries, RUN_HOOKS_CONNECTION } from '../../artifacts/query-log.js';
import type { RunResults } from '../../artifacts/results.js';
import type { Profile } from '../../config/profile.js';
import type { Setup } from '../../config/setup.js';
import { completeName } from '../names.js';

/** dbt's own staging and backup relations. */
const DBT_TEMPORARY = /__dbt_|^dbt_temp/i;
/** After one of these, a name without a schema may mean another table than it does for us. */
const CHANGES_SEARCH_PATH =
  /^(use\b|set\s+(\w+\s+)?(search_path|schema)\b|select\s+set_config\s*\(\s*'search_path')/i;

function createsAnew({ verb, text }: Statement): boolean {
  return verb === 'create' && !/\bif\s+not\s+exists\b/i.test(text);
}

export class LogReader {
  /** The relations that anything in the project is built as, or reads. */
  private readonly known: Set<string>;
  /** The nodes' relations that each build replaces, and those that keep their rows. */
  private readonly replaced = new Set<string>();
  private readonly kept = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly profile: Profile,
  ) {
    this.known = new Set([...project.nodes, ...project.externals].map(({ key }) => unmeasuredKey(key)));
    for (const node of project.nodes) (addsToRows(node) ? this.kept : this.replaced).add(node.key);
  }

  /** Leaves out what the project already says of the node. Without a node, the queries are those of the run's hooks. */
  observe(queries: string[], node?: ProjectNode): Observed {
    const { adapter: dialect, names } = this.project;
    const declared = new Set(
      node?.inputs.flatMap(({ key, found }) => (found === 'log' ? [] : [unmeasuredKey(key)])),
    );
    for (const key of node?.ownVariables ?? []) declared.add(key);
    const declaredCalls = new Set(node?.calls?.map((parts) => parts.join('.')));
    const [reads, calls] = [new Map<string, Relation>(), new Map<string, string[]>()];
    const [writes, edits, created] = [new Set<string>(), new Set<string>(), new Set<string>()];
    let opaque = false;
    let hasOtherPath = false;

    for (const statement of this.statementsOf(queries)) {
      const written = writtenTables(statement.text, dialect);
      const targets = written.names.map((parts) => this.relationOf(parts, '')?.key ?? '');
      const isOwn =
        written.names.some((parts) => DBT_TEMPORARY.test(parts.at(-1) ?? '')) ||
        targets.includes(node?.key ?? '\0');
      opaque ||= written.opaque;
      hasOtherPath ||= CHANGES_SEARCH_PATH.test(statement.text);
      for (const key of targets) writes.add(key);
      if (statement.verb !== 'insert' || /\bon\s+conflict\b/i.test(statement.text))
        for (const key of targets) if (key !== node?.key && this.kept.has(key)) edits.add(key);
      // The run's hooks follow every build, so what they grant is never lost.
      const decorated = node && this.relationOf(decoratedTable(statement.text, dialect) ?? [], '')?.key;
      if (decorated && this.replaced.has(decorated)) writes.add(decorated);
      if (createsAnew(statement)) for (const key of targets) created.add(key);
      const isOwnView = isOwn && /^create\s+(\w+\s+){0,3}view\b/i.test(statement.text);
      if (!mayRead(statement) || isOwnView) continue;

      const analysis = analyzeSql(statement.text, dialect);
      const tables = analysis.relations.filter(
        ({ parts }) => !isCatalogue(parts) && !DBT_TEMPORARY.test(parts.at(-1) ?? ''),
      );
      // dbt's own look-ups in the catalogue call all sorts of functions.
      if (
        targets.length === 0 &&
        tables.length === 0 &&
        analysis.relations.length + analysis.opaque.length > 0
      )
        continue;
      for (const parts of analysis.calls)
        if (!declaredCalls.has(parts.join('.'))) calls.set(parts.join('.'), parts);
      if (node?.traits.logged === 'writes') continue;
      const shapesRows = isOwn || targets.some((key) => this.known.has(key) || created.has(key));
      opaque ||= shapesRows && analysis.opaque.some((text) => !declared.has(unknownKey(text)));
      // dbt-duckdb loads a seed by reading its file, which counts as the seed's code.
      const paths =
        isOwn && node?.type === 'seed' && statement.verb !== 'update' && statement.verb !== 'delete'
          ? []
          : analysis.files;
      const files = paths.map((sql): Relation => ({ key: expressionKey(names.location, sql), sql }));
      for (const relation of [
        ...tables.map(({ parts, sql }) =>
          hasOtherPath && parts.length === 1 && !created.has(this.relationOf(parts, sql)?.key ?? '')
            ? undefined
            : this.relationOf(parts, sql),
        ),
        ...files,
      ]) {
        if (relation && (declared.has(relation.key) || targets.includes(relation.key))) continue;
        // dbt's log has stars in place of a secret, and the state must not get one that dbt does not know.
        if (!relation || relation.sql.includes('*****') || redact(relation.sql) !== relation.sql)
          opaque = true;
        else reads.set(relation.key, relation);
      }
    }
    return {
      readsItself: (node?.kind === 'view' && reads.has(node.key)) || undefined,
      reads: [...reads.values()].filter(({ key }) => key !== node?.key && !created.has(key)),
      writes: [...writes].filter((key) => key !== node?.key && this.known.has(key)),
      edits: node && edits.size > 0 ? [...edits] : undefined,
      calls: calls.size > 0 ? [...calls.values()] : undefined,
      opaque: opaque || undefined,
    };
  }

  /**
   * What the run's hooks did, from all the queries of the run by connection. A table that a node made on the
   * side, as Elementary's tests do for their results, is no input: whenever it is made again, these hooks run.
   */
  observeRunHooks(logs: Map<string, string[]>[]): Observed {
    const observed = this.observe(logs.flatMap((log) => log.get(RUN_HOOKS_CONNECTION) ?? []));
    if (observed.reads.every(({ key }) => this.known.has(key))) return observed;
    const madeOnTheSide = new Set(
      this.statementsOf(logs.flatMap((log) => [...log.values()].flat()))
        .filter(createsAnew)
        .flatMap(({ text }) => writtenTables(text, this.project.adapter).names)
        .map((parts) => this.relationOf(parts, '')?.key),
    );
    const reads = observed.reads.filter(({ key }) => this.known.has(key) || !madeOnTheSide.has(key));
    return { ...observed, reads };
  }

  private statementsOf(queries: string[]): Statement[] {
    return queries.flatMap((text) => splitStatements(text, this.project.adapter) ?? [{ verb: '', text }]);
  }

  private relationOf(written: string[], sql: string): Relation | undefined {
    const { names } = this.project;
    const parts = completeName(written, names, this.profile);
    return parts && { key: relationKey(names.location, parts), sql, parts };
  }
}

/**
 * Gives each outcome what dbt's log shows of it, and returns what it shows of the run's hooks. The log is
 * read only if the project runs SQL besides its compiled code.
 */
export function observeRuns(
  runs: RunResults[],
  outcomes: Map<string, Outcome>,
  project: Project,
  setup: Setup,
  profile: Profile,
): Observed | undefined {
  const logged = project.nodes.filter(({ id, traits }) => traits.logged && outcomes.has(id));
  const ranHooks = runs.some(({ results }) =>
    results.some(({ unique_id: id }) => id.startsWith('operation.')),
  );
  if (logged.length === 0 && !ranHooks && !project.runHooks) return undefined;
  const logs = new Map(
    runs.map(({ metadata, args }) => [
      metadata.invocation_id,
      loggedQueries(resolve(setup.projectDir, asText(args.log_path) ?? 'logs'), metadata.invocation_id),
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
