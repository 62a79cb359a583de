import { type Manifest, type ManifestNode, runnableNodes } from '../artifacts/manifest.js';
import { addEnvValues, hashEnv } from '../config/variables.js';
import type { Reads } from '../plugin/reads.js';
import { readsJinjaClock } from '../project/clock.js';
import type { Compiled, ProjectReader } from '../project/project-reader.js';
import { templateTraits } from '../project/template-traits.js';
import type { MacroClosure } from '../templates/closure.js';
import { ANY_NAME } from '../templates/mentions.js';
import type { ProjectNode } from '../../model/project.js';
import { type CachedNode, type CompileCache, computedEnvNames } from './compile-cache.js';
import type { ProjectInputs } from './compile-inputs.js';
import { CompileKeys, readNames } from './compile-keys.js';
import { mayAskAboutBuilds, parentsAskedAbout, questionsOf } from './questions.js';

export interface Recompiled {
  cache: CompileCache;
  reader: ProjectReader;
}

function parsesWithClock({ callGraph }: ProjectReader, { scans }: ProjectInputs): boolean {
  return scans.some(({ parsesClock }) => parsesClock) || readsJinjaClock(callGraph.namers());
}

/** The nodes in scope that have code to compile. */
export function codedNodes(manifest: Manifest, scope: string[] | undefined): ManifestNode[] {
  return runnableNodes(manifest, scope).filter((node) => node.resource_type !== 'seed');
}

/** Reads the project, and notes what a later run needs in order not to compile it again. `kept` stand in for nodes not compiled now. */
export function cacheOf(
  reader: ProjectReader,
  compiled: Omit<Compiled, 'manifest'>,
  files: ProjectInputs,
  kept: CompileCache['nodes'] = {},
  keys = new CompileKeys(reader, files.inputs),
): Recompiled {
  const { manifest, code, setup } = reader;
  const sources = codedNodes(manifest, compiled.scope);
  const askedAbout = new Map<string, string[]>();
  for (const source of sources) {
    const id = source.unique_id;
    const [entry, reads] = [kept[id], compiled.reads?.get(id)];
    const parents = reads ? parentsAskedAbout(manifest, source, reads) : entry?.askedAbout;
    if (entry) code.facts.set(id, entry.facts);
    if (parents) askedAbout.set(id, parents);
    const read = reads ? readNames(reads) : entry?.read;
    if (read && !/"(?:run_started_at|modules|sql_now|context|builtins)"/.test(read))
      code.withoutJinjaClock.add(id);
  }
  const project = reader.read(compiled, askedAbout);
  const byId = new Map(project.nodes.map((node) => [node.id, node]));
  const names = new Set(project.nodes.flatMap(({ relation }) => relation?.parts?.name.toLowerCase() ?? []));
  const nodes = { ...kept };
  for (const source of sources) {
    const id = source.unique_id;
    const [facts, node, reads] = [code.facts.get(id), byId.get(id), compiled.reads?.get(id)];
    if (!node || !facts) continue;
    const entry = (nodes[id] ??= {
      facts,
      compiledAt: files.at,
      askedAbout: node.traits.introspects ? askedAbout.get(id) : undefined,
      ...(reads
        ? asRecorded(reader, keys, source, node, reads, files.inputs.envNames)
        : { volatile: mayReadUnseen(source, code.closureOf(source)) || undefined }),
    });
    if (node.traits.introspects && !entry.volatile && !entry.questions) node.traits.asksOnlyInputs = true;
    if (node.traits.introspects && mayAskAboutBuilds(entry, code.closureOf(source), names))
      node.traits.asksAboutBuilds = true;
  }
  addEnvValues(computedEnvNames(nodes), setup.env);
  const needsParse = files.scans[0].computesEnvVar
    ? 'the project reads an environment variable whose name is computed'
    : parsesWithClock(reader, files)
      ? 'a name or a property in the project is computed from the clock'
      : undefined;
  const { normalHashes } = reader.callGraph;
  return {
    reader,
    cache: { inputs: files.inputs, compiledAt: files.at, project, nodes, normalHashes, needsParse },
  };
}

/** `envNames` are the environment variables that the project's files name, and that every run checks. */
function asRecorded(
  { manifest, code, setup }: ProjectReader,
  keys: CompileKeys,
  source: ManifestNode,
  node: ProjectNode,
  reads: Reads,
  envNames: string[],
): Partial<CachedNode> {
  const closure = code.closureOf(source);
  const questions = questionsOf({ manifest, source, node, closure }, reads.calls);
  const hasRead = (name: string): boolean => reads.names.includes(name);
  const readsClock =
    hasRead('run_started_at') ||
    (hasRead('modules') && closure.indirect !== undefined && readsJinjaClock(closure.indirect.closure));
  const read = readNames(reads);
  const names = reads.env.filter((name) => !envNames.includes(name));
  return {
    read,
    key: keys.of(source, read),
    env: names.length > 0 ? { names, hash: hashEnv(names, setup.env) } : undefined,
    questions: questions?.length ? questions : undefined,
    volatile:
      !questions || hasRead('dbt_metadata_envs') || (readsClock && !node.traits.printsClock) || undefined,
  };
}

/** The rule without the plugin: whether the template may ask the warehouse, or read a clock or a variable that no run checks. */
export function mayReadUnseen(node: ManifestNode, closure: MacroClosure): boolean {
  const { indirect } = closure;
  const computesEnv = (each: MacroClosure): boolean => each.all('envVars').has(ANY_NAME);
  if (templateTraits(node, closure).introspects || computesEnv(closure)) return true;
  if (!indirect) return false;
  const { introspects, printsClock, dependsOnOwnExistence } = templateTraits(node, indirect.closure);
  return Boolean(
    introspects ||
    printsClock ||
    dependsOnOwnExistence ||
    indirect.readsUnnamedEnv ||
    computesEnv(indirect.closure) ||
    (indirect.isUnbounded && closure.mentions('adapter', 'render')),
  );
}
