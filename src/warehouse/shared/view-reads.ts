import { analyzeSql, type SqlAnalysis } from '../../parse/sql/analyze.js';
import { RANDOM } from '../../parse/sql/words/functions.js';

const RANDOM_CALL = new RegExp(`\\b(${[...RANDOM].join('|')})(?=\\s*\\()`, 'i');

/** `volatile` names what the view reads that changes without a write, such as the clock or a stage. */
export function analyzeView(
  sql: string,
  dialect: string,
  mayReadSession = false,
): SqlAnalysis & { volatile?: string } {
  const analysis = analyzeSql(sql, dialect);
  const volatile = [
    analysis.readsClock ? 'the clock' : undefined,
    analysis.readsSession && !mayReadSession ? "the session's user or role" : undefined,
    analysis.opaque[0],
    RANDOM_CALL.exec(analysis.normal)?.[0],
  ].find(Boolean);
  return { ...analysis, volatile };
}
