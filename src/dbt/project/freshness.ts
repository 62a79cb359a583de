import * as z from 'zod';
import { asRecord } from '../../common/records.js';
import type { FreshnessRule } from '../../model/freshness.js';
import { analyzeSql } from '../../parse/sql/analyze.js';
import type { Manifest } from '../artifacts/manifest.js';
import type { InputResolver } from './input-resolver.js';

const threshold = z.object({ count: z.number(), period: z.enum(['minute', 'hour', 'day']) });

/** Undefined if no source has a threshold. */
export function freshnessRules(manifest: Manifest, resolver: InputResolver): FreshnessRule[] | undefined {
  const rules = Object.values(manifest.sources).flatMap((source): FreshnessRule[] => {
    const given = { ...asRecord(source.config?.freshness), ...source.freshness };
    const [warnAfter, errorAfter] = [given.warn_after, given.error_after].map(
      (each) => threshold.safeParse(each).data,
    );
    const key = resolver.keysOf(source.unique_id).at(-1);
    if (!key || !(warnAfter ?? errorAfter)) return [];
    const { query, doubt } = resolver.externals.get(key) ?? {};
    const { relations, readsClock } = analyzeSql(query ?? '', manifest.metadata.adapter_type);
    const own = resolver.externals.get(key)?.relation?.parts;
    const readsOthers = relations.some(
      ({ parts }) => parts.at(-1) !== own?.name || parts.at(-2) !== own?.schema,
    );
    const needsDbt =
      doubt && 'is' in doubt && doubt.is.startsWith('loaded-')
        ? 'dbt must render its query or load it'
        : undefined;
    const alsoReads = readsOthers ? 'other tables' : readsClock ? 'clock' : undefined;
    return [
      {
        id: source.unique_id,
        name: `${source.source_name}.${source.name}`,
        key,
        warnAfter,
        errorAfter,
        alsoReads,
        needsDbt,
      },
    ];
  });
  if (rules.length === 0) return undefined;
  const isOverridden = Object.values(manifest.macros).some(
    ({ name, package_name: owner }) =>
      /(^|__)collect_freshness/.test(name) && owner === manifest.metadata.project_name,
  );
  return isOverridden
    ? rules.map((rule) => ({ ...rule, needsDbt: 'the project has a collect_freshness of its own' }))
    : rules;
}
