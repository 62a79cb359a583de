import { join } from 'node:path';
import { hashOf } from '../../common/hash.js';
import type { Doubt } from '../../model/doubt.js';
import type { Fingerprint, Traits } from '../../model/project.js';
import { analyzePython, normalizePython } from '../../parse/python/analyze.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import { adapterOf } from '../../warehouse/index.js';
import { inlinedInto, type Manifest, type ManifestNode } from '../artifacts/manifest.js';
import { splitIncrementalBlocks } from '../templates/branches.js';
import type { CallGraph, MacroClosure } from '../templates/call-graph.js';
import { hashNormalCode, volatileConfig } from './code-hash.js';
import { configFingerprint } from './config.js';
import { effectsOf, type NamedRead, readsJinjaClock } from './hooks/effects.js';
import { HiddenCodeReader } from './hooks/hidden-code.js';
import { StartFunctions } from './hooks/start-functions.js';
import { isMicrobatch, materializationName, materializationOf } from './materializations.js';
import { hashSeed } from './seeds.js';

/** All that a node's code says about it. */
export interface NodeCode {
  fingerprint: Fingerprint;
  traits: Traits;
  reads: NamedRead[];
  files: string[];
  /** Reads in its SQL that cannot be followed. */
  opaque: string[];
  hookWrites: string[];
  zones?: string[];
  /** What its code does that cannot be followed; the user may vouch for it. */
  untracked?: Doubt;
}

/** What is kept of a node's compiled code. */
export interface CodeFacts {
  hash: string;
  reads: NamedRead[];
  files: string[];
  opaque: string[];
  readsClock?: boolean;
  selectsStar?: boolean;
  pivots?: boolean;
  zones?: string[];
  callsStartFunction?: boolean;
}

const TIME_ZONE = /(?<=')([A-Z][A-Za-z]+\/[\w/+-]+|UTC)(?=')/g;

/** The members of `adapter` that never ask the warehouse. */
const OFFLINE_ADAPTER =
  /^adapter\.(dispatch|quote\w*|type|convert_\w*type|Relation|Column|config|verify_database|behavior)$/;

export function templateTraits(node: ManifestNode, closure: MacroClosure): Traits {
  const queriesData = closure.mentions('run_query', 'statement', 'adapter.execute');
  const introspects =
    queriesData ||
    (closure.mentions('adapter') &&
      [...closure.all('members')].some((name) => name.startsWith('adapter.') && !OFFLINE_ADAPTER.test(name)));
  const name = materializationName(node);
  const mayBeIncremental = name !== 'table' && closure.mentions('is_incremental');
  return {
    queriesData,
    introspects,
    dependsOnOwnExistence:
      name !== 'view' && name !== 'test' && (mayBeIncremental || (introspects && closure.mentions('this'))),
    runsDifferently: closure.mentions(
      'flags',
      'should_full_refresh',
      'invocation_args_dict',
      'selected_resources',
    ),
    printsClock: readsJinjaClock(closure),
  };
}

export class NodeCodeReader {
  /** By id. It may be filled beforehand for nodes that the manifest does not have compiled. */
  readonly facts = new Map<string, CodeFacts>();
  private readonly closures = new WeakMap<ManifestNode, MacroClosure>();
  private readonly dialect: string;
  private readonly hidden: HiddenCodeReader;
  readonly startFunctions: StartFunctions;

  /** Without `packageDirs`, seeds are known by dbt's checksum alone. */
  constructor(
    private readonly manifest: Manifest,
    private readonly templates: CallGraph,
    private readonly packageDirs: Map<string, string> | undefined,
  ) {
    this.dialect = manifest.metadata.adapter_type;
    this.hidden = new HiddenCodeReader(templates, this.dialect);
    this.startFunctions = new StartFunctions(manifest, templates);
  }

  /** The templates that make the node's compiled code, with what they call. */
  closureOf(node: ManifestNode): MacroClosure {
    const closure = this.closures.get(node) ?? this.findClosure(node);
    this.closures.set(node, closure);
    return closure;
  }

  /** With those of its hooks and its materialisation. */
  everyClosureOf(node: ManifestNode): MacroClosure[] {
    return [this.closureOf(node), ...this.hidden.read(node, volatileConfig(node).mask).closures];
  }

  private findClosure(node: ManifestNode): MacroClosure {
    const parts = [node, ...inlinedInto(this.manifest, node)].filter((each) => each.language !== 'python');
    // dbt renders a generic test's arguments.
    const testArguments = Object.values(node.test_metadata?.kwargs ?? {}).filter(
      (value) => typeof value === 'string',
    );
    const texts = [
      ...parts.map((each) => each.raw_code ?? ''),
      ...testArguments.filter((text) => /\{[{%]/.test(text)),
    ];
    // For other nodes dbt's list also has the macros of hooks, which are judged apart.
    return this.templates.closure(
      texts,
      node.resource_type === 'test' ? (node.depends_on?.macros ?? []) : [],
    );
  }

  read(node: ManifestNode): NodeCode {
    const closure = this.closureOf(node);
    const traits = {
      ...materializationOf(node, adapterOf(this.dialect)).traits,
      ...templateTraits(node, closure),
    };
    const { mask, hasClock } = volatileConfig(node);
    const hidden = this.hidden.read(node, mask);
    const template = hashOf(closure.hash, node.test_metadata?.kwargs);
    const code: NodeCode = {
      fingerprint: { template, hidden: hidden.hashes, config: configFingerprint(node, mask) },
      traits,
      reads: hidden.reads,
      files: [],
      opaque: [],
      hookWrites: hidden.writes,
      untracked: hidden.untracked,
    };
    traits.clockAtBuild = traits.printsClock || hidden.readsClock || isMicrobatch(node) || hasClock;
    if (node.resource_type === 'seed') this.readSeed(node, code);
    else if (node.language === 'python') this.readPython(node, code);
    else this.readSql(node, closure, code);
    return code;
  }

  seedPath(node: ManifestNode): string {
    return join(
      this.packageDirs?.get(node.package_name) ?? node.root_path ?? '',
      node.original_file_path ?? '',
    );
  }

  private readSeed(node: ManifestNode, { fingerprint }: NodeCode): void {
    fingerprint.code = this.packageDirs ? hashSeed(this.seedPath(node)) : node.checksum?.checksum;
    fingerprint.template = fingerprint.code ?? '';
  }

  private readPython(node: ManifestNode, code: NodeCode): void {
    const source = normalizePython(node.raw_code ?? '');
    const { readsClock, opaque } = analyzePython(node.raw_code ?? '');
    const dependsOnOwnExistence = materializationName(node) === 'incremental';
    Object.assign(code.traits, {
      dependsOnOwnExistence,
      reshapes: true,
      clockAtBuild: code.traits.clockAtBuild || readsClock,
    });
    code.fingerprint.template = hashOf(source, code.fingerprint.template);
    if (node.compiled_code != null) {
      const hash = hashNormalCode(normalizePython(node.compiled_code), code, undefined);
      this.facts.set(node.unique_id, { hash, reads: [], files: [], opaque: [] });
    }
    code.fingerprint.code = this.facts.get(node.unique_id)?.hash;
    if (opaque.length > 0) code.untracked = { is: 'python-reads', excerpts: opaque };
  }

  private readSql(node: ManifestNode, closure: MacroClosure, code: NodeCode): void {
    const { traits, fingerprint } = code;
    if (node.compiled_code != null)
      this.facts.set(node.unique_id, this.analyse(node, node.compiled_code, closure, code));
    const facts = this.facts.get(node.unique_id);
    const branches = this.hiddenBranches(node, closure, traits);
    if (branches) {
      const effects = effectsOf(branches, this.dialect);
      fingerprint.hidden.branches = branches.hash;
      traits.clockInSql = effects.readsClock && !traits.printsClock;
      if (traits.runsDifferently) code.reads.push(...effects.reads);
    }
    if (facts ? facts.callsStartFunction : this.startFunctions.mayBeCalledBy(node, closure)) {
      const { hash, effects } = this.startFunctions;
      fingerprint.hidden['on-run-start function'] = hash;
      traits.clockInSql ||= effects.readsClock;
      code.reads.push(...effects.reads);
    }
    // The window that dbt adds to each batch is not in what `dbt compile` gives.
    traits.runsDifferently ||= isMicrobatch(node);
    if (!facts) return;
    fingerprint.code = facts.hash;
    traits.clockInSql ||= facts.readsClock;
    traits.selectsStar = facts.selectsStar;
    traits.reshapes = traits.queriesData || facts.pivots;
    code.reads.push(...facts.reads);
    code.files = facts.files;
    code.zones = facts.zones;
    code.opaque = facts.opaque;
  }

  private analyse(node: ManifestNode, compiled: string, closure: MacroClosure, code: NodeCode): CodeFacts {
    const { normal, relations, files, opaque, readsClock, selectsStar } = analyzeSql(compiled, this.dialect);
    return {
      hash: hashNormalCode(normal, code, this.manifest.metadata.invocation_id),
      reads: relations,
      files,
      opaque,
      readsClock: readsClock || undefined,
      selectsStar: selectsStar || undefined,
      zones: readsClock ? [...new Set(normal.match(TIME_ZONE))] : undefined,
      pivots: /\bpivot\b/i.test(normal) || undefined,
      callsStartFunction: this.startFunctions.mayBeCalledBy(node, closure) || undefined,
    };
  }

  /** The part of the template that one compilation does not show. */
  private hiddenBranches(
    node: ManifestNode,
    closure: MacroClosure,
    traits: Traits,
  ): MacroClosure | undefined {
    if (traits.runsDifferently || traits.printsClock) return closure;
    if (!traits.dependsOnOwnExistence) return undefined;
    const split = splitIncrementalBlocks(node.raw_code ?? '');
    const isConfined =
      split?.blocks && !templateTraits(node, this.templates.closure([split.rest])).dependsOnOwnExistence;
    return isConfined ? this.templates.closure([split.blocks]) : closure;
  }
}
