/** Which targets of dbt-databricks can be read natively, and how each signs in. */
import { asRecord, asText } from '../../common/records.js';
import { settingOf } from '../shared/sql-runner.js';
import type { ReaderContext, Target } from '../warehouse.js';

/** dbt's default catalog, which Unity Catalog does not list. */
export const HIVE = 'hive_metastore';

export type Method = 'token' | 'secret' | 'env-oidc' | 'file-oidc';

export interface Workspace {
  origin: string;
  warehouseId: string;
  /** Where one host serves several workspaces. */
  id?: string;
  catalog: string;
  method: Method;
}

/** Undefined for an all-purpose cluster, a target without Unity Catalog, and a sign-in that only dbt has. */
export function workspaceOf(context: ReaderContext): Workspace | undefined {
  const { target } = context;
  const [, warehouseId, query] =
    /^\/?sql\/1\.0\/(?:warehouses|endpoints)\/(\w+)\/?(?:\?(.*))?$/.exec(
      settingOf(context, 'http_path') ?? '',
    ) ?? [];
  const named =
    settingOf(context, 'catalog', 'database') ??
    asText(asRecord(target.session_properties)['databricks.catalog']);
  const catalog = named?.trim().toLowerCase() ?? HIVE;
  const [origin, method] = [originOf(target), methodOf(target)];
  if (context.unrendered || !origin || !warehouseId || !method || catalog === HIVE) return undefined;
  const id = new URLSearchParams(query).get('o') ?? undefined;
  // A host that serves several workspaces may hand out tokens at another address.
  return id && method !== 'token' ? undefined : { origin, warehouseId, id, catalog, method };
}

export function originOf(target: Target): string | undefined {
  const host = asText(target.host)?.trim() ?? '';
  const url = host.includes('://') ? host : `https://${host}`;
  return URL.canParse(url) ? new URL(url).origin : undefined;
}

/** Tries the methods in dbt's order. dbt treats a secret without Databricks' prefix `dose` as an Entra application's. */
export function methodOf(target: Target): Method | undefined {
  if (asText(target.token)) return 'token';
  if (target.auth_type === 'env-oidc' || target.auth_type === 'file-oidc') return target.auth_type;
  const isOwnSecret = asText(target.client_secret)?.startsWith('dose') && !asText(target.azure_client_secret);
  return isOwnSecret ? 'secret' : undefined;
}

export function tokenUrlOf(origin: string): string {
  return `${origin}/oidc/v1/token`;
}
