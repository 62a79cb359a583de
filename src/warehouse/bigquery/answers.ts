import { hashOf } from '../../common/hash.js';
import type { Question } from '../../model/facts.js';
import { splitName } from '../../parse/sql/names.js';
import { hashAnswer } from '../shared/answers.js';
import { troubleOf } from '../shared/http.js';
import type { Client } from './client.js';
import { columnsOf } from './tables.js';

/** BigQuery has no `describe`, so that stands for a look-up that dbt made through the API. */
export async function answerTo(client: Client, question: Question): Promise<string | undefined> {
  const described = /^describe (.*)$/s.exec(question.sql)?.[1];
  if (described === undefined) {
    const answer = await client.run(question.sql);
    return 'rows' in answer
      ? hashAnswer(question, [columnsOf(answer.schema?.fields), ...answer.rows])
      : undefined;
  }
  const [database = '', schema = '', name] = splitName(described, 'bigquery') ?? [];
  try {
    if (name === undefined) {
      const listed = await client.list({ database, schema });
      return hashAnswer(
        question,
        listed.map(({ tableReference, type }) => [tableReference.tableId, type]),
      );
    }
    const table = await client.table({ database, schema, name });
    if (!question.isListing) return hashOf(columnsOf(table?.schema?.fields));
    return hashOf(table?.type ?? (await client.routine({ database, schema, name }))?.routineType);
  } catch (error) {
    return void troubleOf(error);
  }
}
