import type { RelationName, UserFunction } from '../../model/facts.js';
import {
  FOREIGN_CLOCK,
  followFunctions,
  type Overload,
  type Place,
  placesOf,
  type Reference,
  untrackedCall,
} from '../shared/functions.js';
import { Refusal, troubleOf } from '../shared/http.js';
import { plainName } from '../shared/names.js';
import { definitionOf, type FunctionInfo, type Unity } from './unity.js';

export function readFunctions(
  unity: Unity,
  names: string[][],
  place: Place,
): Promise<Map<string, UserFunction>> {
  async function overloads(call: Reference<Place>): Promise<Overload<Place>[]> {
    try {
      const found = await Promise.all(
        placesOf(call).map(async (name) => {
          const info = await unity.function(name).catch((error: unknown) => {
            // dbt could not call a function in a schema that the role may not use, so the name is a built-in one.
            if (call.parts.length === 1 && error instanceof Refusal && error.status === 403) return undefined;
            throw error;
          });
          return info ? [overloadOf(name, info)] : [];
        }),
      );
      return found.flat().length === 0 && call.parts.length > 1
        ? [untrackedCall(call, 'is missing or not granted')]
        : found.flat();
    } catch (error) {
      return [untrackedCall(call, `cannot be looked up: ${troubleOf(error)}`)];
    }
  }

  return followFunctions<Place>(
    {
      dialect: 'databricks',
      overloads: (calls) => Promise.all(calls.map(overloads)),
      // A short name in a body was completed by the session that made the function, which is not known.
      relations: (reads) =>
        Promise.resolve(reads.map((read) => (read.parts.length === 3 ? placesOf(read) : []))),
    },
    names,
    place,
  );
}

function overloadOf(name: RelationName, info: FunctionInfo): Overload<Place> {
  const { routine_definition: body } = info;
  const scope = { database: name.database, schemas: [name.schema] };
  const overload = { name: plainName(name), definition: definitionOf(info), scope };
  if (!body) return { ...overload, untracked: 'has a body that is hidden' };
  if (info.routine_body === 'SQL') return { ...overload, body: `select (\n${body}\n)` };
  // A Python function can reach the network on Databricks, so only a deterministic one is trusted.
  return info.is_deterministic
    ? { ...overload, readsClock: FOREIGN_CLOCK.test(body) }
    : { ...overload, untracked: 'is not in SQL, and is not declared DETERMINISTIC' };
}
