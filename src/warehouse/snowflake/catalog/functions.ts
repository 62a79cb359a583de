/** User-defined functions, from SHOW and DESCRIBE. Neither needs a warehouse. */
import type { RelationName, UserFunction } from '../../../model/facts.js';
import { splitName } from '../../../parse/sql/names.js';
import {
  followFunctions,
  FOREIGN_CLOCK,
  type Overload,
  type Place,
  placesOf,
  type Reference,
  untrackedCall,
} from '../../shared/functions.js';
import { plainName } from '../../shared/names.js';
import { escapedLiteral, quote } from '../../shared/sql-runner.js';
import { attempt, causeText, Failure } from '../connection/failures.js';
import type { Row, Session } from '../connection/session.js';
import { fullName } from '../names.js';
import type { Listings } from './listings.js';

const READS_NO_TABLE = /^(?:javascript|python|java|scala)$/i;

export function readFunctions(
  session: Session,
  listings: Listings,
  names: string[][],
  place: Place,
): Promise<Map<string, UserFunction>> {
  async function overloads(call: Reference<Place>): Promise<Overload<Place>[]> {
    if (call.parts.slice(0, -1).join('.') === 'SNOWFLAKE.CORTEX') return [];
    const found: Promise<Overload<Place>>[] = [];
    for (const name of placesOf(call)) {
      const rows = await listings.findOverloads(name);
      if (rows instanceof Failure)
        return [untrackedCall(call, `cannot be looked up: ${causeText(rows.error)}`)];
      found.push(...rows.map((row) => describe(session, name, row)));
    }
    return found.length === 0 && call.parts.length > 1
      ? [untrackedCall(call, 'is missing or not granted')]
      : Promise.all(found);
  }

  return followFunctions<Place>(
    {
      dialect: 'snowflake',
      overloads: (calls) => Promise.all(calls.map(overloads)),
      // A function's body takes its own schema, and reading the version shows whether a relation is there.
      relations: (reads) => Promise.resolve(reads.map(placesOf)),
    },
    names,
    place,
  );
}

async function describe(session: Session, name: RelationName, row: Row): Promise<Overload<Place>> {
  const overload = {
    name: plainName(name),
    definition: '',
    scope: { database: name.database, schemas: [name.schema] },
  };
  // SHOW marks an optional argument with DEFAULT or with square brackets, and DESCRIBE takes neither.
  const types = /^(\([\w\s,()[\]]*?\)) RETURN /.exec(String(row.arguments).slice(name.name.length))?.[1];
  if (!types) return { ...overload, untracked: 'has a signature that cannot be read' };
  const rows = await attempt(
    session.run(`describe function ${fullName(name)}${types.replace(/DEFAULT |[[\]]/g, '')}`),
  );
  if (rows instanceof Failure)
    return { ...overload, untracked: `cannot be described: ${causeText(rows.error)}` };
  const properties = new Map(
    rows.map(({ property, value }) => [property, typeof value === 'string' ? value : '']),
  );
  const [language = '', body = ''] = [properties.get('language'), properties.get('body')];
  // The packages that are installed for it are listed too, and they change without any edit.
  properties.delete('installed_packages');
  const imports = await listImports(session, name, properties.get('imports'));
  if (imports instanceof Failure)
    return {
      ...overload,
      untracked: `imports a file from a stage that the role cannot read: ${causeText(imports.error)}`,
    };
  overload.definition = JSON.stringify([row.arguments, row.created_on, [...properties], imports]);
  if (row.is_external_function === 'Y' || /\w/.test(properties.get('external_access_integrations') ?? ''))
    return { ...overload, untracked: 'calls a service outside Snowflake' };
  if (READS_NO_TABLE.test(language)) return { ...overload, readsClock: FOREIGN_CLOCK.test(body) };
  if (language.toUpperCase() !== 'SQL' || !body)
    return { ...overload, untracked: 'has a body that is hidden' };
  if (/^\s*(?:begin|declare)\b/i.test(body))
    return { ...overload, untracked: 'is written in Snowflake Scripting' };
  return { ...overload, body: `select (\n${body}\n)` };
}

/** DESCRIBE gives them as `[@stage/one.py, @stage/two.zip]`. */
function listImports(
  session: Session,
  { database, schema }: RelationName,
  imports = '',
): Promise<unknown[] | Failure> {
  const listed = [...imports.matchAll(/@([^/,\]]+)([^,\]]*)/g)].map(async ([, stage = '', path = '']) => {
    // A stage's short name is completed from the function's schema, which may not be the session's.
    const lacking = [quote(database), quote(schema)].slice(
      0,
      3 - (splitName(stage, 'snowflake')?.length ?? 3),
    );
    const files = await session.run(
      `list ${escapedLiteral(`@${[...lacking, stage].join('.')}${path.trim()}`)}`,
    );
    if (files.length === 0) throw new Error('the file is not listed');
    return files.map((file) => [file.name, file.md5, file.size, file.last_modified]);
  });
  return attempt(Promise.all(listed));
}
