import { analyzeSql } from '../../../parse/sql/analyze.js';
import type { Name } from '../names.js';

export interface ViewReads {
  relations: Name[];
  /** Something that changes without DML, such as the clock or a stage. */
  volatile?: string;
}

const RANDOM = /\b(random|uuid_string)(?=\s*\()/i;

/** What a view's SQL reads. Names without a database or schema take the view's own. */
export function readsOf(sql: string, view: Name): ViewReads {
  const { relations, opaque, readsClock, normal } = analyzeSql(sql, 'snowflake');
  const volatile = readsClock ? 'the clock' : (opaque[0] ?? RANDOM.exec(normal)?.[0]);
  if (volatile) return { relations: [], volatile };
  return {
    relations: relations
      .filter(({ parts }) => parts.join('.') !== 'DUAL')
      .map(({ parts }) => {
        const [name = '', schema = view.schema, database = view.database] = parts.toReversed();
        return { database, schema, name };
      }),
  };
}
