import type { Doubt, ReaderDoubt } from '../../model/doubt.js';

const VOUCH = 'set meta.statewise.reuse to true if it depends on nothing else';
const LOAD_BEFORE =
  'load it in a step before Statewise, or set meta.statewise.reuse to true on the source if the hook leaves it alone';
const COMPILE = 'run "dbt compile" to see why';
const SELECT_VIEW = 'select that view as well';

/** What cannot be known, and how to make it known. */
export function wordDoubt(doubt: Doubt): ReaderDoubt {
  if (!('is' in doubt)) return doubt;
  const [why, fix] = whyAndFix(doubt);
  return { why, fix };
}

function whyAndFix(doubt: Exclude<Doubt, ReaderDoubt>): [why: string, fix: string] {
  switch (doubt.is) {
    case 'opaque-read':
      return [
        'Statewise cannot follow what it reads',
        `read it through a source with loaded_at_field, or ${VOUCH}`,
      ];
    case 'no-schema':
      return ['its name has no schema', 'read it through source() or ref()'];
    case 'not-in-manifest':
      return ['the manifest does not describe it', 'declare its table as a source'];
    case 'reuse-is-off':
      return ['its meta.statewise.reuse is false', 'remove that setting'];
    case 'loaded-at-macro':
      return [
        'its loaded_at_query uses Jinja other than this, target, var and env_var',
        'write the query without macros',
      ];
    case 'behind-unselected-view':
      return ['it is read through a view whose inputs this job cannot follow', SELECT_VIEW];
    case 'unrecorded-view':
      return [
        `it is a view with no recorded build, and this run builds ${doubt.rebuilt}, which it reads`,
        SELECT_VIEW,
      ];
    case 'start-hook-may-write':
      return ['an on-run-start hook may write to it', LOAD_BEFORE];
    case 'run-hook-writes':
      return [`an ${doubt.hook} hook writes to it`, LOAD_BEFORE];
    case 'model-hook-writes':
      return [`a hook of ${doubt.model} writes to it`, LOAD_BEFORE];
    case 'writes-source':
      return [`its hook writes to ${doubt.source}`, LOAD_BEFORE];
    case 'not-compiled':
      return ['its code is not in the manifest', 'use a manifest written by "dbt compile"'];
    case 'needs-warehouse':
      return ['it needs the warehouse to compile, which did not work before the build', COMPILE];
    case 'too-many-failures':
      return ['too many other nodes failed to compile', COMPILE];
    case 'compile-failed':
      return [
        `dbt could not compile it before the build (${doubt.error})`,
        'none is needed if it only reads a parent that is not built yet',
      ];
    case 'template-writes':
      return [
        'its template may write to the warehouse, which only a build may do',
        'move that statement to a pre-hook or a post-hook',
      ];
    case 'pre-hook-may-load':
      return ['its pre-hook may load data', VOUCH];
    case 'computed-env-var':
      return [`its ${doubt.hook} reads an environment variable whose name is computed`, VOUCH];
    case 'no-log':
      return [
        "only dbt's log can tell what its hooks read, and there is none of its last build",
        `leave dbt's log file at the debug level, or ${VOUCH}`,
      ];
    case 'loaded-by-plugin':
      return [
        'a plugin of the adapter loads a source whenever dbt renders a node that reads it',
        'load that table in a step before Statewise, and declare it as an ordinary source',
      ];
    case 'opaque-run-hook':
      return [
        'an on-run-start or on-run-end hook may do more with each run, as one that calls a procedure or appends rows does, and dbt runs hooks only with a node',
        'if once a day is enough for that hook, set +meta: {statewise: {clock: day}} for the models in dbt_project.yml',
      ];
    case 'opaque-statement':
      return ['its last build ran a statement that cannot be followed, such as a call of a procedure', VOUCH];
    case 'hook-appends':
      return [
        'with each build, a hook adds rows to an incremental model or a snapshot, even if it has added the same before',
        'have the hook leave out the rows that are there, or set meta.statewise.reuse to true if it need run only for new data',
      ];
    case 'hook-reads-catalog':
      return ["its hook goes by what the warehouse's catalog says of other relations", VOUCH];
    case 'temporary-function':
      return ['its hook creates a temporary function, whose reads cannot be looked up', VOUCH];
    case 'other-session':
      return [
        "it is a view, and the reader's hook changes the time zone or another setting that it may go by",
        'give the target that setting, in place of the hook',
      ];
    case 'fixture-reads':
      return ['a SQL fixture of it reads a table, a file or the clock', 'give the fixture constant rows'];
    case 'failed-audit':
      return [
        'an audit or shadow mode found that reusing it was wrong',
        'set meta.statewise.reuse to true in its config if its rows differ only by chance, or remove the cause and run "statewise state forget" on it',
      ];
    case 'python-reads':
      return [
        `its Python code may read data that dbt does not know of (${doubt.excerpts.join(', ')})`,
        VOUCH,
      ];
  }
}
