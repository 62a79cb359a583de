import { hashOf } from '../../../common/hash.js';
import { quickest, type RunHooks } from '../../../model/project.js';
import { mayQueryCatalogue, splitStatements } from '../../../parse/sql/statements.js';
import type { Manifest, ManifestNode } from '../../artifacts/manifest.js';
import { hashEnv } from '../../config/variables.js';
import type { CallGraph } from '../../templates/call-graph.js';
import { ANY_NAME } from '../../templates/mentions.js';
import { hashOfQuoted } from '../../templates/quoted.js';
import { paceOfBranches, readsClockItself } from '../clock.js';
import { PropertyReader } from '../properties.js';
import { effectsOf, sqlOf } from './effects.js';
import { looksUpByName } from './hidden-code.js';

/** Hooks that log a run read these, and no run would be idle if they counted. */
const NAMES_THE_RUN =
  /^(?:GITHUB|RUNNER|CI|DBT_CLOUD|AIRFLOW)_|(?:^|_)(?:(?:RUN|JOB|BUILD|TASK|PIPELINE|WORKFLOW|EXECUTION|INVOCATION)_(?:ID|NUMBER|URL|ATTEMPT)|SHA|COMMIT)$/i;

/** Statements that may run twice. None may name a model, which an early wave may have dropped or not yet built. */
const IDEMPOTENT = [
  /^(?:set|use)\s/i,
  /^(?:grant|revoke)\s[^]*\son\s+(?:schema|database|warehouse|all|future)\s/i,
  /^create\s+(?:schema|extension)\s+if\s+not\s+exists\s/i,
  /^create\s+(?:table\s+if\s+not\s+exists|or\s+replace\s+(?:function|macro))\s(?![^]*\b(?:from|like|clone|references)\b)/i,
];

/** The `on-run-start` and `on-run-end` hooks of every package. */
export function runHookNodes({ nodes }: Manifest): ManifestNode[] {
  return Object.values(nodes).filter((node) => node.resource_type === 'operation');
}

/** Whether a second dbt command in one run would leave all as the first one's hooks did. */
export function runHooksAreIdempotent(manifest: Manifest, templates: CallGraph): boolean {
  return runHookNodes(manifest)
    .map((node) => templates.closure([node.raw_code ?? '']))
    .every(
      (closure) =>
        !closure.mayCallMore &&
        !closure.mentions('adapter') &&
        sqlOf(closure).every((sql) =>
          splitStatements(sql, manifest.metadata.adapter_type)?.every(({ text }) =>
            IDEMPOTENT.some((pattern) => pattern.test(text)),
          ),
        ),
    );
}

export function readRunHooks(
  manifest: Manifest,
  templates: CallGraph,
  env: NodeJS.ProcessEnv,
): RunHooks | undefined {
  const { metadata } = manifest;
  const hooks = runHookNodes(manifest)
    .sort((a, b) => (a.unique_id < b.unique_id ? -1 : 1))
    .map(({ raw_code: text, package_name: owner, name }) => ({
      isAtStart: name.includes('on-run-start'),
      isOwn: owner === metadata.project_name,
      closure: templates.closure([text ?? '']),
    }));
  if (hooks.length === 0) return undefined;
  const closures = hooks.map(({ closure }) => closure);
  // A package's own hooks, and what its macros look up or compute, are for its logs.
  const ofProject = hooks.flatMap(({ isOwn, closure }) => (isOwn ? closure : []));
  const own = ofProject
    .flatMap(({ pieces }) => pieces)
    .filter(({ macro }) => !macro || macro.package_name === metadata.project_name);
  const variables = ofProject
    .flatMap(({ pieces }) => pieces)
    .flatMap((piece) =>
      [...piece.mentions.envVars].filter((name) => name !== ANY_NAME || own.includes(piece)),
    )
    .filter((name) => !NAMES_THE_RUN.test(name));
  const readsGraph = own.some(({ mentions }) => mentions.free.has('graph'));
  return {
    code: hashOf(
      closures.map(({ hashWithoutEnv, indirect }) => [hashWithoutEnv, indirect?.closure.hashWithoutEnv]),
      ofProject.map(hashOfQuoted),
      hashEnv(variables, env),
      readsGraph && new PropertyReader(manifest).hashOfProject(ofProject),
    ),
    withEnv: hashOf(closures.map(({ hash, indirect }) => [hash, indirect?.hash])),
    pace: quickest(ofProject.map((closure) => paceOfBranches(closure, metadata.project_name))),
    printClock: own.some(readsClockItself) || undefined,
    readCatalogue:
      own.some(({ text, isOwn }) => isOwn && mayQueryCatalogue(text)) ||
      ofProject.some((closure) => looksUpByName(closure, metadata.project_name)) ||
      undefined,
    dropSchema:
      hooks.some(
        ({ isOwn, isAtStart, closure }) =>
          isOwn && isAtStart && effectsOf(closure, metadata.adapter_type).onlyDrops,
      ) || undefined,
    mayDifferAgain:
      ofProject.some((closure) => effectsOf(closure, metadata.adapter_type).mayFailAgain) || undefined,
    perSchema: ofProject.some((closure) => closure.mentions('schemas', 'database_schemas')) || undefined,
  };
}
