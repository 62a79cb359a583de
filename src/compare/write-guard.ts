/** Holds the statements of a deferred build against its own place. */

import { StatewiseError } from '../common/errors.js';
import { checkOfCode, forLog, logOnly } from '../common/public-text.js';
import { completeName } from '../dbt/project/names.js';
import { type Guard, isDbtsOwn } from '../dbt/plugin/guard.js';
import type { Job } from '../job/job.js';
import type { RelationName } from '../model/facts.js';
import type { Project } from '../model/project.js';
import { analyzeSql } from '../parse/sql/analyze.js';
import { type Change, changesOf } from '../parse/sql/changes.js';
import { nameKey, type OwnPlace } from './own-place.js';

const FIX = `Write to a table that the job builds, or give the full name of something in {{ this.schema }}; or keep the statement to production with {% if target.name == '…' %}.`;

/** The names among these calls of the functions that write. What a function writes to is the same on every target. */
export async function writingFunctions(job: Job, calls: string[][], orUnfollowed = false): Promise<string[]> {
  const functions = calls.length > 0 ? await job.warehouse().functions(calls) : [];
  return [...functions].flatMap(([name, each]) =>
    each.writes || (orUnfollowed && 'doubt' in each) ? name : [],
  );
}

/** Statements must come in the order in which they are sent, since one can change what a later name means. */
export class WriteGuard {
  /** The first statement that `rule` refused. */
  refusal?: StatewiseError;
  private readonly temporary = new Set<string>();
  private readonly views: Set<string>;
  private fewestParts = 1;

  constructor(
    private readonly job: Job,
    private readonly place: OwnPlace,
    private readonly project: Project,
  ) {
    this.views = new Set(
      project.nodes.flatMap(({ kind, relation }) =>
        kind === 'view' && relation?.parts ? nameKey(relation.parts) : [],
      ),
    );
  }

  /** For the plugin. */
  readonly rule: Guard = async (statement) => {
    const { type, macroParent = type } = this.job.adapter;
    const isOwn = isDbtsOwn(statement, [type, macroParent]);
    const changes = changesOf(statement.sql, type);
    const why =
      this.whyNot(changes, isOwn) ??
      // While dbt holds a database's one lock, nothing can be looked up. Such a job checks its calls beforehand.
      (isOwn || this.job.hasSingleWriter
        ? undefined
        : await this.whyNotCalls(analyzeSql(statement.sql, type).calls));
    if (!why) return { do: 'send' };
    const node = this.project.nodes.find(({ id }) => id === statement.sender);
    const refusal = this.refusalOf(node?.name ?? 'An on-run-start or on-run-end hook', why);
    this.refusal ??= refusal;
    return { do: 'refuse', message: forLog(`${refusal.message} ${refusal.fix}`) };
  };

  refusalOf(subject: string, why: string, otherFix = ''): StatewiseError {
    return new StatewiseError(
      'unsafe-write',
      `${subject} ${why}, so Statewise did not let it run.`,
      FIX + otherFix,
    );
  }

  /** With `isDbts`, dbt wrote the SQL for a relation that was checked before the build, so what we cannot read passes. */
  whyNot(changes: Change[], isDbts = false): string | undefined {
    return changes.map((change) => this.whyNotChange(change, isDbts)).find(Boolean);
  }

  async whyNotCalls(calls: string[][]): Promise<string | undefined> {
    // Where a function can run any statement, one whose body cannot be followed may write anywhere.
    const [name] = await writingFunctions(this.job, calls, this.job.adapter.readOnlyPrefix !== undefined);
    return name && `calls ${name}(), which may write to production`;
  }

  private whyNotChange(change: Change, isDbts: boolean): string | undefined {
    switch (change.is) {
      case 'upkeep':
        return undefined;
      case 'default-schema':
        if (!isDbts) this.fewestParts = Math.max(this.fewestParts, change.parts);
        return undefined;
      case 'unknown':
        return isDbts
          ? undefined
          : `runs a statement (${change.verb.toUpperCase()} …) that may write to production`;
      case 'file':
        return isDbts || this.place.ownsFile(change.address)
          ? undefined
          : "writes a file whose address does not name this job's schema, and so may be production's";
      case 'schema': {
        const parts = this.complete([...change.name, ''], false);
        return parts && this.place.ownsSchema(parts)
          ? undefined
          : `changes the schema ${change.name.join('.')}, which is not this job's own`;
      }
      case 'object':
        return this.whyNotObject(change, isDbts);
    }
  }

  private whyNotObject(
    { name, isTemporary, changesRows }: Extract<Change, { is: 'object' }>,
    isDbts: boolean,
  ): string | undefined {
    const last = name.at(-1) ?? '';
    if (isTemporary) this.temporary.add(last);
    const isShort = name.length === 1 || /^(pg_)?temp$/i.test(name.at(-2) ?? '');
    if (isTemporary || (isShort && (isDbts || this.temporary.has(last)))) return undefined;
    const parts = this.complete(name, isDbts);
    const because = (why: string, what = ''): string => `writes to ${what}${mentionOf(name)}, ${why}`;
    if (!parts) return because('whose full name cannot be told');
    if (this.place.isProductions(parts)) return because("which is production's");
    if (!this.place.owns(parts)) return because("which is outside this job's own schemas");
    // Some warehouses pass such a write on to the table beneath.
    return changesRows && this.views.has(nameKey(parts))
      ? because("which may show production's rows", 'the view ')
      : undefined;
  }

  private complete(written: string[], isDbts: boolean): RelationName | undefined {
    return written.length < this.fewestParts && !isDbts
      ? undefined
      : completeName(written, this.project.names, this.job.profile);
  }
}

/** A template may have taken the name from a row. */
function mentionOf(name: string[]): string {
  const written = name.join('.');
  return checkOfCode({ hasAsked: true })(name.at(-1) ?? '') ? written : `a table (${logOnly(written)})`;
}
