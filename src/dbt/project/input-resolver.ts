import { memoized } from '../../common/memoize.js';
import { checkOfCode, maskedCode } from '../../common/public-text.js';
import { asRecord, asText } from '../../common/records.js';
import type { Outline } from '../../model/columns.js';
import type { Doubt } from '../../model/doubt.js';
import type { Relation } from '../../model/facts.js';
import {
  expressionKey,
  functionKey,
  measuredKey,
  relationKey,
  unknownKey,
  unmeasuredKey,
} from '../../model/keys.js';
import type { Input, NameDefaults, SourceInput } from '../../model/project.js';
import { splitName } from '../../parse/sql/names.js';
import { adapterOf } from '../../warehouse/index.js';
import {
  parentsWithInlined,
  isEphemeral,
  type Manifest,
  type ManifestNode,
  type ManifestSource,
  runnableNodes,
} from '../artifacts/manifest.js';
import type { Profile } from '../config/profile.js';
import { render, type RenderContext } from '../config/render.js';
import type { NamedRead } from './hooks/effects.js';
import { completeName } from './names.js';
import type { NodeCode } from './code/node-code.js';
import { policyOf } from './policy.js';

type Located = Pick<ManifestNode, 'database' | 'schema' | 'relation_name' | 'name'> &
  Partial<Pick<ManifestNode, 'alias' | 'resource_type' | 'config'>>;

const BY_PLUGIN: Doubt = { is: 'loaded-by-plugin' };

/** Whether a source's address or query has a value in a form that masking does not find. */
function holdsValue({ sql, parts }: Relation, query = ''): boolean {
  if (parts && !query) return false;
  const texts = ['select max as loaded_at from where', parts ? sql : ''];
  return !checkOfCode({ texts })(maskedCode(`${sql} ${query}`));
}

/** Turns what nodes read (refs, sources, names in SQL, files) into keys, and collects the external ones. */
export class InputResolver {
  readonly externals = new Map<string, SourceInput>();
  readonly names: NameDefaults;
  private readonly dialect: string;
  private readonly keysById = new Map<string, string[]>();
  private readonly ownKeys = new Set<string>();
  /** By a relation's key: the inputs that stand for it when SQL names it. */
  private readonly declared = new Map<string, string[]>();
  /** The functions that the project builds. */
  private readonly ownFunctions: { key: string; schema: string; name: string }[] = [];

  constructor(
    private readonly manifest: Manifest,
    private readonly profile: Profile,
    private readonly context: RenderContext,
  ) {
    this.dialect = manifest.metadata.adapter_type;
    const own = runnableNodes(manifest).filter((node) => node.resource_type !== 'test');
    for (const node of own) {
      const { key, parts, isFunction } = this.relationOf(node);
      if (parts && isFunction) this.ownFunctions.push({ ...parts, key });
      this.keysById.set(node.unique_id, [key]);
      this.ownKeys.add(key);
    }
    for (const source of Object.values(manifest.sources)) this.addSource(source);
    this.names = { location: profile.location, ...this.defaultScope(own[0]) };
  }

  readonly relationOf = memoized((node: Located): Relation => {
    const sql =
      node.relation_name ?? [node.database, node.schema, node.alias ?? node.name].filter(Boolean).join('.');
    const [name, schema, database = ''] = splitName(sql, this.dialect)?.reverse() ?? [];
    if (name === undefined || schema === undefined) return this.expression(sql);
    const parts = { database, schema, name };
    const { location } = this.profile;
    if (node.resource_type === 'function')
      return { key: functionKey(location, parts), sql, parts, isFunction: true };
    const materialized = asText(node.config?.materialized) ?? '';
    const relation: Relation = { key: relationKey(location, parts), sql, parts };
    if (adapterOf(this.dialect).functionMaterializations?.includes(materialized)) relation.isFunction = true;
    if (materialized === 'view') relation.isPlainView = true;
    const { target } = this.profile;
    const adapter = adapterOf(this.dialect);
    const files =
      adapter.isInMemory?.(target) && adapter.filesOf?.(node.config ?? {}, node.alias ?? name, target);
    if (files) relation.lastsIn = { location: files };
    return relation;
  });

  /** The keys behind a `ref()` or `source()`; for an ephemeral model, those of all that it reads. */
  keysOf(id: string): string[] {
    let keys = this.keysById.get(id);
    if (!keys) {
      keys = this.resolveOther(id);
      this.keysById.set(id, keys);
    }
    return keys;
  }

  declaredInputs(node: Pick<ManifestNode, 'depends_on'>): Input[] {
    return (node.depends_on?.nodes ?? []).flatMap((id) =>
      this.keysOf(id).map((key) => (isEphemeral(this.manifest.nodes[id]) ? { key, via: id } : { key })),
    );
  }

  inputsOf(node: ManifestNode, ownKey: string, code: NodeCode, vouched: boolean): Input[] {
    const declared = this.declaredInputs(node);
    const declaredRelations = new Set(declared.map(({ key }) => unmeasuredKey(key)));
    const home =
      code.kind === 'view' &&
      adapterOf(this.dialect).viewsSearchOwnSchema &&
      this.relationOf(node).parts?.schema;
    const isAmbiguous = ({ parts }: NamedRead): boolean =>
      parts.length === 1 && Boolean(home) && home !== this.names.schema;
    const named = code.reads.flatMap((read) =>
      isAmbiguous(read) && !vouched
        ? this.addUnknown(read.sql, { is: 'no-schema' })
        : this.keysOfName(read, declaredRelations),
    );
    const files = code.files.map((sql) => this.addFile(sql, code.traits.introspects));
    const opaque = (vouched ? [] : code.opaque).map(({ key, name }) =>
      this.addUnknown(name, { is: 'opaque-read' }, key),
    );
    const inputs = new Map(declared.map((input) => [input.key, input]));
    const called = code.calls.flatMap((parts) => this.ownFunctionsCalled(parts));
    for (const key of [...named, ...files, ...opaque])
      if (!inputs.has(key) && !declaredRelations.has(key)) inputs.set(key, { key });
    for (const key of called) if (!inputs.has(key)) inputs.set(key, { key, found: 'function' });
    inputs.delete(ownKey);
    const referenced = new Set(
      parentsWithInlined(this.manifest, node).flatMap((id) =>
        id in this.manifest.sources || isEphemeral(this.manifest.nodes[id]) ? [] : this.keysOf(id),
      ),
    );
    return [...inputs.values()].map((input) =>
      this.ownKeys.has(input.key) && !referenced.has(input.key) ? { ...input, unordered: true } : input,
    );
  }

  /** Even a view of a source that a plugin loads must be built, since only rendering it loads the source. */
  doubtOfRendering(inputs: Input[]): Doubt | undefined {
    return inputs.some(({ key }) => this.externals.get(key)?.doubt === BY_PLUGIN) ? BY_PLUGIN : undefined;
  }

  /** With keys for the relations' names. Undefined unless each is a different input, or the node's own table. */
  outlineOf({ outline }: NodeCode, ownKey: string, inputs: Input[]): Outline | undefined {
    if (!outline) return undefined;
    const { relations, ...packed } = outline;
    const keys = relations.flatMap((written) => {
      const parts = completeName(written, this.names, this.profile);
      const key = parts && relationKey(this.profile.location, parts);
      return key === ownKey ? '' : (inputs.find((input) => unmeasuredKey(input.key) === key)?.key ?? []);
    });
    return new Set(keys).size === relations.length ? { ...packed, inputs: keys } : undefined;
  }

  /** Leaves out the functions that the project builds, which are inputs like its models. */
  foreignCalls({ calls }: Pick<NodeCode, 'calls'>): string[][] | undefined {
    const foreign = new Map(
      calls
        .filter((parts) => this.ownFunctionsCalled(parts).length === 0)
        .map((parts) => [parts.join('.'), parts]),
    );
    return foreign.size > 0 ? [...foreign.values()] : undefined;
  }

  /** Their keys. A call without a schema may mean any function of that name. */
  private ownFunctionsCalled(parts: string[]): string[] {
    return this.ownFunctions.flatMap(({ key, schema, name }) =>
      name === parts.at(-1) && schema === (parts.at(-2) ?? schema) ? key : [],
    );
  }

  private resolveOther(id: string): string[] {
    const node = this.manifest.nodes[id];
    if (node && isEphemeral(node)) {
      return parentsWithInlined(this.manifest, node)
        .filter((parent) => !isEphemeral(this.manifest.nodes[parent]))
        .flatMap((parent) => this.keysOf(parent));
    }
    if (node) {
      const relation = this.relationOf(node);
      this.externals.set(relation.key, {
        key: relation.key,
        id,
        name: `${node.package_name}.${node.name}`,
        relation,
      });
      return [relation.key];
    }
    if (/^(metric|semantic_model)\./.test(id)) return [];
    return [this.addUnknown(id, { is: 'not-in-manifest' })];
  }

  private addSource(source: ManifestSource): void {
    const relation = this.relationOf({ ...source, alias: source.identifier });
    const meta = { ...source.source_meta, ...source.meta };
    const hasPlugin = (meta.plugin ?? asRecord(source.config?.meta).plugin ?? source.config?.plugin) != null;
    const { query, doubt } =
      hasPlugin && adapterOf(this.dialect).hasSourcePlugins
        ? { query: undefined, doubt: BY_PLUGIN }
        : this.loadedAt(source, relation);
    const { reuse, changes } = policyOf({ ...source, meta });
    const refused: Doubt | undefined = reuse === false ? { is: 'reuse-is-off' } : undefined;
    const key = query || doubt || refused ? measuredKey(relation.key, query, doubt, refused) : relation.key;
    const keys = this.ownKeys.has(relation.key) ? [relation.key] : [];
    if (!this.ownKeys.has(key)) {
      const name = `${source.source_name}.${source.name}`;
      this.externals.set(key, {
        key,
        id: source.unique_id,
        name,
        relation: { ...relation, key },
        query,
        queryAlone: (query && changes === 'loaded-at') || undefined,
        byRows: changes === 'rows' || undefined,
        vouched: reuse || undefined,
        doubt: doubt ?? refused,
        isPrivate: holdsValue(relation, query) || undefined,
      });
      keys.push(key);
    }
    this.keysById.set(source.unique_id, keys);
    this.declared.set(relation.key, keys);
  }

  private loadedAt(source: ManifestSource, relation: Relation): { query?: string; doubt?: Doubt } {
    const template = source.loaded_at_query ?? asText(source.config?.loaded_at_query);
    const field = source.loaded_at_field ?? asText(source.config?.loaded_at_field);
    const filter = source.freshness?.filter ?? asText(asRecord(source.config?.freshness).filter);
    if (!template) {
      return field
        ? {
            query: `select max(${field}) as loaded_at from ${relation.sql}${filter ? ` where ${filter}` : ''}`,
          }
        : {};
    }
    try {
      const names = { this: relation.sql, target: { ...this.profile.target, name: this.profile.targetName } };
      return {
        query: render(template, { ...this.context, names })
          .trim()
          .replace(/;$/, ''),
      };
    } catch {
      return { doubt: { is: 'loaded-at-macro' } };
    }
  }

  private keysOfName({ parts: written, sql }: NamedRead, declared: Set<string>): string[] {
    if (written.length === 1 && written[0] === 'DUAL') return [];
    const parts = completeName(written, this.names, this.profile);
    if (!parts) return [this.addUnknown(sql, { is: 'no-schema' })];
    const key = relationKey(this.profile.location, parts);
    if (declared.has(key)) return [];
    return this.declared.get(key) ?? [this.ownKeys.has(key) ? key : this.addLiteral({ key, sql, parts })];
  }

  /** Where the warehouse looks for a name that leaves out its database or schema. */
  private defaultScope(anyNode: ManifestNode | undefined): { database: string; schema?: string } {
    const { target } = this.profile;
    const fold = (name: unknown): string | undefined => splitName(asText(name) ?? '', this.dialect)?.[0];
    const ofNode = anyNode && this.relationOf(anyNode).parts?.database;
    const configured = asText(target.database ?? target.dbname ?? target.project ?? target.catalog);
    const database = configured === undefined || configured === anyNode?.database ? ofNode : fold(configured);
    return {
      database: database ?? configured ?? '',
      schema: fold(adapterOf(this.dialect).defaultSchema?.(target)),
    };
  }

  private expression(sql: string): Relation {
    return { key: expressionKey(this.profile.location, sql), sql };
  }

  /** A file is named by the expression that reads it, as far as that can be shown. */
  private addFile(sql: string, hasAsked: boolean | undefined): string {
    const relation = this.expression(sql);
    const [{ key }, masked] = [relation, maskedCode(sql)];
    const isPrivate = !checkOfCode({ hasAsked })(masked) || undefined;
    const name = isPrivate ? `${/^\w+(?=\s*\()/.exec(sql)?.[0] ?? 'file'}(…)` : masked;
    if (!this.externals.has(key) || isPrivate)
      this.externals.set(key, { key, id: name, name, relation, literal: true, isPrivate });
    return key;
  }

  private addLiteral(relation: Relation): string {
    const { key, sql } = relation;
    if (!this.externals.has(key))
      this.externals.set(key, { key, id: sql, name: sql, relation, literal: true });
    return key;
  }

  private addUnknown(text: string, doubt: Doubt, key = unknownKey(text)): string {
    this.externals.set(key, { key, id: text, name: text, doubt, literal: true });
    return key;
  }
}
