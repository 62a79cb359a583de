import { hashOf } from '../../common/hash.js';
import type { UserFunction } from '../../model/facts.js';
import { FOREIGN_CLOCK, followFunctions, type Overload, type Reference } from '../shared/functions.js';
import { troubleOf } from '../shared/http.js';
import type { Client } from './client.js';
import { completeName, isBuiltIn } from './names.js';
import type { Routine } from './resources.js';

export function definitionOf({
  language,
  definitionBody,
  arguments: parameters,
  returnType,
}: Routine): string {
  return hashOf(language, definitionBody, parameters, returnType);
}

/** The scope of a name is the project that it takes when it gives none. */
export function readFunctions(client: Client, names: string[][]): Promise<Map<string, UserFunction>> {
  async function overloads({ parts, scope }: Reference<string>): Promise<Overload<string>[]> {
    if (isBuiltIn(parts)) return [];
    const name = completeName(parts, scope);
    const overload = { name: parts.join('.'), definition: '', scope: name?.database ?? scope };
    try {
      const routine = name && (await client.routine(name));
      if (!routine) return [{ ...overload, untracked: 'is missing or not granted' }];
      return [{ ...overload, definition: definitionOf(routine), ...bodyOf(routine) }];
    } catch (error) {
      return [{ ...overload, untracked: `cannot be looked up: ${troubleOf(error)}` }];
    }
  }

  return followFunctions<string>(
    {
      dialect: 'bigquery',
      overloads: (calls) => Promise.all(calls.map(overloads)),
      relations: (reads) =>
        Promise.resolve(reads.map(({ parts, scope }) => [completeName(parts, scope) ?? []].flat())),
    },
    names,
    client.project,
  );
}

function bodyOf(routine: Routine): Partial<Overload<string>> {
  const { language = 'SQL', definitionBody: body } = routine;
  if (routine.remoteFunctionOptions) return { untracked: 'calls a service outside BigQuery' };
  if (routine.routineType === 'PROCEDURE') return { untracked: 'is a procedure' };
  if (routine.importedLibraries?.length) return { untracked: 'imports files from Cloud Storage' };
  if (!body) return { untracked: 'has a body that is hidden' };
  if (language === 'JAVASCRIPT') return { readsClock: FOREIGN_CLOCK.test(body) };
  return language === 'SQL' ? { body: `select (\n${body}\n)` } : { untracked: `is written in ${language}` };
}
