import type { RelationName } from '../../../model/facts.js';
import { analyzeView } from '../../shared/view-reads.js';

export interface ViewReads {
  relations: RelationName[];
  /** What it calls by a bare name, which is either built in or a function in its own schema. */
  calls: RelationName[];
  /** Something that changes without DML, such as the clock or a stage. */
  volatile?: string;
}

/** What a view's SQL reads. Names without a database or schema take the view's own. */
export function readsOf(sql: string, view: RelationName, isPolicy = false): ViewReads {
  const { relations, calls, volatile: unwritten } = analyzeView(sql, 'snowflake', isPolicy);
  const qualified = calls.find((parts) => parts.length > 1);
  const volatile = [unwritten, qualified && `through the function ${qualified.join('.')}`].find(Boolean);
  if (volatile) return { relations: [], calls: [], volatile };
  return {
    calls: calls.map(([name = '']) => ({ database: view.database, schema: view.schema, name })),
    relations: relations
      .filter(({ parts }) => parts.join('.') !== 'DUAL')
      .map(({ parts }) => {
        const [name = '', schema = view.schema, database = view.database] = parts.toReversed();
        return { database, schema, name };
      }),
  };
}
