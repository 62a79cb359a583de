import { hashOf } from '../../../common/hash.js';
import { asRecord, asText } from '../../../common/records.js';
import type { ReaderDoubt } from '../../../model/doubt.js';
import {
  type ExternalFacts,
  reliesOnNotifications,
  type StageStatus,
} from '../../../model/external-table.js';
import { escapedLiteral } from '../../shared/sql-runner.js';
import type { ExternalRequest } from '../../warehouse.js';
import { findAll, objectsIn } from '../catalog/catalog.js';
import { GRANT_FIX, listingDoubt } from '../catalog/doubts.js';
import { Listings } from '../catalog/listings.js';
import type { StoredObject } from '../catalog/objects.js';
import { readShapes } from '../catalog/shapes.js';
import { showAll } from '../catalog/show.js';
import { attempt, Failure } from '../connection/failures.js';
import type { Session } from '../connection/session.js';
import { fullName, schemaName } from '../names.js';
import { compareFiles, hashFiles, listRegistered, listStage, type StoredFile } from './stage-files.js';

const STAGE_FIX = "Check the source's `location` and `pattern`, and grant the role USAGE on the stage.";
const DELTA: ReaderDoubt = {
  why: "a Delta table's log, not its stage, says which files count",
  fix: 'Refresh it in a step before Statewise.',
};

/** By key. Always reads afresh. */
export async function inspectExternalTables(
  session: Session,
  requests: ExternalRequest[],
): Promise<Map<string, ExternalFacts>> {
  const found = await findAll(
    new Listings(session),
    requests.map(({ relation }) => relation),
  );
  const tables = objectsIn(found.values()).filter((object) => object.isExternal);
  const [shapes, refreshes] = await Promise.all([
    readShapes(new Listings(session), tables),
    readRefreshTimes(session, tables),
  ]);

  async function inspect(request: ExternalRequest): Promise<ExternalFacts> {
    const { relation, staging } = request;
    const object = found.get(relation.key);
    if (!object) return 'missing';
    if (object instanceof Failure) return { doubt: listingDoubt(relation, object) };
    const watchesPipe = request.compares && reliesOnNotifications(staging);
    const pipeState = watchesPipe ? await readPipeState(session, object) : undefined;
    if (staging.snowpipe && !object.isExternal) return { created: object.created, changes: [], pipeState };
    const shape = shapes.get(object);
    if (shape === undefined || staging.snowpipe) {
      const why = `${relation.sql} is not the kind of table that its \`external\` block describes`;
      return { doubt: { why, fix: 'Drop it so that it can be staged, or correct the block.' } };
    }
    if (shape instanceof Failure)
      return { doubt: shape.doubt(`the columns of ${relation.sql} cannot be read`, GRANT_FIX) };
    const read = await attempt(readFiles(session, object, request, refreshes.get(fullName(object))));
    if (read instanceof Failure)
      return {
        doubt: read.doubt(`the files of ${relation.sql} cannot be read`, GRANT_FIX),
        hidesFiles: true,
      };
    const { files, ...rest } = read;
    return { ...rest, created: object.created, contents: { shape, files }, pipeState };
  }
  return new Map(
    await Promise.all(
      requests.map(async (request) => [request.relation.key, await inspect(request)] as const),
    ),
  );
}

async function readFiles(
  session: Session,
  table: StoredObject,
  { relation, staging, compares, staged }: ExternalRequest,
  refreshedOn: number | undefined,
): Promise<Pick<StageStatus, 'changes' | 'mark'> & { files: string }> {
  const registered = (): Promise<StoredFile[]> => {
    session.computeUsed.set(relation.key, 'its registered files');
    return listRegistered(session, table);
  };
  if (!compares || staging.isDelta)
    return { files: hashFiles(await registered()), changes: compares ? DELTA : [] };
  const inStage = await attempt(listStage(session, staging));
  if (inStage instanceof Failure)
    return {
      files: hashFiles(await registered()),
      changes: inStage.doubt('its stage cannot be listed', STAGE_FIX),
    };
  // Neither side has moved since they last matched, so the warehouse can stay suspended.
  const mark = refreshedOn === undefined ? undefined : hashOf(table.created, refreshedOn, hashFiles(inStage));
  if (mark && mark === staged?.mark && staged.files) return { files: staged.files, changes: [], mark };
  const files = await registered();
  const changes = compareFiles(inStage, files, staging.location);
  return { files: hashFiles(files), changes, mark: changes.length === 0 ? mark : undefined };
}

/** By full name, where Snowflake gives one. */
async function readRefreshTimes(session: Session, tables: StoredObject[]): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const schemas = [...new Map(tables.map((table) => [schemaName(table), table]))].map(
    async ([schema, any]) => {
      const rows = await attempt(showAll(session, `show external tables in schema ${schema}`));
      for (const { name, last_refreshed_on: time } of rows instanceof Failure ? [] : rows)
        if (time instanceof Date) times.set(fullName({ ...any, name: String(name) }), time.getTime());
    },
  );
  await Promise.all(schemas);
  return times;
}

/** Undefined unless the role may ask, which for an external table takes owning it. */
async function readPipeState(session: Session, object: StoredObject): Promise<string | undefined> {
  const status = object.isExternal ? 'system$external_table_pipe_status' : 'system$pipe_status';
  const state = await attempt(
    session
      .run(`select ${status}(${escapedLiteral(fullName(object))}) as STATUS`)
      .then(([row]) => asText(asRecord(JSON.parse(String(row?.STATUS))).executionState)),
  );
  return state instanceof Failure ? undefined : state;
}
