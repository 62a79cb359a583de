import { asRecord, asText } from '../../../common/records.js';

export const HOOK_KEYS = ['pre-hook', 'pre_hook', 'post-hook', 'post_hook', 'sql_header'];

export interface Hook {
  name: 'pre-hook' | 'post-hook' | 'sql_header';
  sql: string;
  transaction: boolean;
}

export function hooksOf(config: Record<string, unknown>): Hook[] {
  return HOOK_KEYS.filter((key) => config[key]).flatMap((key) =>
    [config[key]].flat().flatMap((hook): Hook[] => {
      const sql = asText(hook) ?? asText(asRecord(hook).sql);
      const name = key.replace('_hook', '-hook') as Hook['name'];
      return sql ? [{ name, sql, transaction: asRecord(hook).transaction !== false }] : [];
    }),
  );
}
