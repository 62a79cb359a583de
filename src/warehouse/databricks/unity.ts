/** Unity Catalog's listings, which need no warehouse. */
import { hashOf } from '../../common/hash.js';
import type { CatalogEntry, RelationName } from '../../model/facts.js';
import { type Api, Refusal } from '../shared/http.js';
import { memoizedBySchema, plainName, type SchemaName } from '../shared/names.js';

export interface TableInfo {
  name: string;
  table_id?: string;
  table_type?: string;
  data_source_format?: string;
  columns?: { name: string; type_text?: string; position?: number; mask?: { function_name?: string } }[];
  view_definition?: string;
  row_filter?: { function_name?: string };
  properties?: Record<string, string>;
}

export interface FunctionInfo {
  name: string;
  routine_body?: string;
  routine_definition?: string;
  is_deterministic?: boolean;
  input_params?: unknown;
  full_data_type?: string;
}

/** The catalogue at one moment: each schema is listed once, when first needed. */
export class Unity {
  private readonly tables = memoizedBySchema((schema) => this.list<TableInfo>('tables', schema));
  private readonly functions = memoizedBySchema((schema) => this.list<FunctionInfo>('functions', schema));

  constructor(
    private readonly api: Api,
    private readonly policies = api,
  ) {}

  async table(table: RelationName): Promise<TableInfo | undefined> {
    return (await this.tables(table)).get(table.name);
  }

  async function(called: RelationName): Promise<FunctionInfo | undefined> {
    return (await this.functions(called)).get(called.name);
  }

  /** The functions of users that a view calls, also those that the role cannot see. Undefined where that is not recorded. */
  async functionsOfView(view: RelationName): Promise<string[] | undefined> {
    const { view_dependencies: listed } = await this.api.get<{
      view_dependencies?: { dependencies?: { function?: { function_full_name: string } }[] };
    }>(`/api/2.1/unity-catalog/tables/${encodeURIComponent(plainName(view))}`);
    return listed && (listed.dependencies ?? []).flatMap((each) => each.function?.function_full_name ?? []);
  }

  /** Whether a row filter or a mask may reach it through tags. Undefined if the role may not ask. */
  async hasPolicyByAttributes(table: RelationName): Promise<boolean | undefined> {
    const path = `/api/2.1/unity-catalog/policies/TABLE/${encodeURIComponent(plainName(table))}`;
    try {
      for (let token: string | undefined; ;) {
        const page: { policies?: { policy_type?: string }[]; next_page_token?: string } =
          await this.policies.get(path, {
            include_inherited: 'true',
            page_token: token,
          });
        if (page.policies?.some((each) => /ROW_FILTER|COLUMN_MASK/.test(each.policy_type ?? ''))) return true;
        if (!(token = page.next_page_token)) return false;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A workspace without such policies does not have the call.
      if (error.status === 404 || error.body.error_code === 'FEATURE_DISABLED') return false;
      if (error.status === 403) return undefined;
      throw error;
    }
  }

  /** A page may be empty and still have another after it. A schema that does not exist is empty. */
  private async list<T extends { name: string }>(
    kind: 'tables' | 'functions',
    { database, schema }: SchemaName,
  ): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    let token: string | undefined;
    do {
      const query = { catalog_name: database, schema_name: schema, max_results: '0', page_token: token };
      const page = await this.api
        .get<{ tables?: T[]; functions?: T[]; next_page_token?: string }>(
          `/api/2.1/unity-catalog/${kind}`,
          query,
        )
        .catch((error: unknown) => {
          if (token === undefined && error instanceof Refusal && error.status === 404) return undefined;
          throw error;
        });
      for (const each of page?.[kind] ?? []) found.set(each.name.toLowerCase(), each);
      token = page?.next_page_token;
    } while (token);
    return found;
  }
}

export function shapeOf({ columns = [] }: TableInfo): string {
  const ordered = columns.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
  return hashOf(ordered.map(({ name, type_text: type }) => [name, type]));
}

export function definitionOf(info: FunctionInfo): string {
  return hashOf(info.routine_body, info.routine_definition, info.input_params, info.full_data_type);
}

/** `updated_at` is left out, since a grant, a tag or a refresh may move it. */
export function entryOf(table: TableInfo): CatalogEntry {
  const { table_type: type = '', table_id: id, view_definition: sql } = table;
  if (type === 'MATERIALIZED_VIEW') return { kind: 'materialized view', stamp: hashOf(id, sql) };
  return type.endsWith('VIEW')
    ? { kind: 'view', stamp: hashOf(id, sql) }
    : { kind: 'table', stamp: hashOf(id, sql, shapeOf(table)) };
}

const WITH_HISTORY = ['MANAGED', 'EXTERNAL', 'MANAGED_SHALLOW_CLONE', 'EXTERNAL_SHALLOW_CLONE'];

export function hasHistory({ table_type: type = '', data_source_format: format }: TableInfo): boolean {
  return WITH_HISTORY.includes(type) && format === 'DELTA';
}

/** Why neither its history nor its SQL tells when its rows change, worded to come after its name. */
export function whyUntracked(table: TableInfo): string | undefined {
  const { table_type: type = 'table of no known type', data_source_format: format } = table;
  if (type === 'VIEW') return table.view_definition ? undefined : 'is a view whose SQL is hidden';
  if (hasHistory(table)) return undefined;
  if (format === 'DELTASHARING') return 'is shared';
  if (WITH_HISTORY.includes(type)) return `is stored as ${format ?? 'files'}, without Delta's history`;
  return type === 'FOREIGN' ? 'is a foreign table' : `is a ${type.toLowerCase().replaceAll('_', ' ')}`;
}
