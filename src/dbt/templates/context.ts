import { wordSet } from '../../common/text.js';

/**
 * What each member of dbt's Jinja context means for a template that names it. A name that is in none of
 * these lists, and is no macro, package or local variable, gets the same answer as `unbounded`.
 */
export const CONTEXT = {
  /** Their result follows from their arguments, or they only print, fail or hold a query's result. */
  pure: wordSet(`api column exceptions execute fromjson fromyaml tojson toyaml log print return set set_strict
    zip zip_strict local_md5 diff_of_two_dicts try_or_compiler_error validation write load_result store_result
    store_raw_result load_agate_table project_name dbt_version debug`),
  /** dbt records these edges, and the relations that they name are part of the compile key. */
  relations: wordSet('ref source function this database schema defer_relation'),
  /** The values that are named are hashed; where no name is written out, all are. */
  settings: wordSet('var env_var target'),
  /** The node's own code and properties, of which those that are named are hashed. */
  properties: wordSet('model config sql compiled_code pre_hooks post_hooks'),
  /** The template is compiled again, and the log of its build says what it read. */
  warehouse: wordSet('adapter submit_python_job'),
  clock: wordSet('run_started_at modules sql_now'),
  /** They differ from one dbt command to the next. `invocation_id` is masked; the others change the SQL. */
  command: wordSet(
    'flags invocation_args_dict selected_resources invocation_id thread_id otel_span_id otel_trace_id results schemas database_schemas',
  ),
  /** They show the whole project, so any edit to it counts. */
  project: wordSet('graph metric'),
  /** They hold environment variables that the template does not name. */
  unnamedSettings: wordSet('dbt_metadata_envs env'),
  /** Through these a template can reach any macro, var or property. */
  unbounded: wordSet('context builtins render adapter_macro context_macro_stack _sql_results'),
};

/** Jinja's own words and globals, and the names that dbt gives to a generic test's arguments. */
export const JINJA_NAMES =
  wordSet(`if elif else endif for endfor in not and or is set endset do macro endmacro
  call endcall filter endfilter with endwith without test endtest materialization endmaterialization snapshot
  endsnapshot block endblock break continue recursive true false none True False None range dict lipsum cycler
  joiner namespace loop caller varargs kwargs _dbt_generic_test_kwargs`);

export function isContextMember(name: string): boolean {
  return Object.values(CONTEXT).some((members) => members.has(name));
}
