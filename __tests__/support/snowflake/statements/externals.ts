/** Stages, external tables, pipes and grants. */
import { type Account, handler } from '../account.js';
import { LITERAL, NAME, readLiteral } from '../names.js';
import { errors, status, textColumns } from '../results.js';
import { BUCKET } from '../stages.js';

export const externals = [
  handler(`list ${LITERAL}(?: pattern = ${LITERAL})?`, ([location, pattern], { stages }) => ({
    columns: { name: 'text', size: 'fixed', md5: 'text', last_modified: 'text' },
    rows: stages
      .list(readLiteral(location), pattern && readLiteral(pattern))
      .map(([name, { size, md5, modified }]) => ({
        name: BUCKET + name,
        size,
        md5,
        last_modified: modified.toUTCString(),
      })),
  })),

  // Whether it needs a warehouse is not documented, so here it does.
  handler(
    String.raw`select file_name, file_size, last_modified, md5, etag from table\(${NAME}\.external_table_files\(table_name => ${LITERAL}\)\)`,
    ([, name], account, session) => {
      const { files } = registrationOf(account, readLiteral(name));
      account.useWarehouse(session);
      return {
        columns: { ...textColumns('FILE_NAME MD5 ETAG'), FILE_SIZE: 'fixed', LAST_MODIFIED: 'timestamp_ltz' },
        rows: [...files].map(([name, { size, md5, modified }]) => ({
          FILE_NAME: name,
          FILE_SIZE: size,
          LAST_MODIFIED: modified,
          MD5: md5,
          ETAG: md5 && `"${md5}"`,
        })),
      };
    },
  ),

  handler(
    String.raw`create or replace external table ${NAME}(.*)\blocation = (@\S+)(.*)`,
    ([name, , location, options], { catalogue, stages }) => {
      const pattern = new RegExp(`pattern = ${LITERAL}`, 'i').exec(options)?.[1];
      const registration = stages.register(
        location,
        pattern && readLiteral(pattern),
        !/refresh_on_create = false/i.test(options),
      );
      catalogue.create(name, { kind: 'external table', registration });
      return status();
    },
  ),

  handler(`alter external table ${NAME} refresh`, ([name], account) => {
    account.stages.refresh(registrationOf(account, name));
    return status();
  }),

  handler(
    String.raw`select system\$(?:external_table_)?pipe_status\(${LITERAL}\) as STATUS`,
    ([name], { catalogue }) => {
      const { pipeState } = catalogue.get(readLiteral(name));
      if (!pipeState) throw errors.missingObject(name);
      return {
        columns: textColumns('STATUS'),
        rows: [{ STATUS: JSON.stringify({ executionState: pipeState, pendingFileCount: 0 }) }],
      };
    },
  ),

  handler(`show grants on table ${NAME}`, ([name], { catalogue }) => ({
    columns: textColumns('privilege granted_to grantee_name grant_option'),
    rows: [['OWNERSHIP', 'ROLE', 'TRANSFORMER'], ...(catalogue.get(name).grants ?? [])].map(
      ([privilege, to, grantee]) => ({
        privilege,
        granted_to: to,
        grantee_name: grantee,
        grant_option: 'false',
      }),
    ),
  })),

  handler(
    `grant (select|references) on table ${NAME} to role "([^"]+)"`,
    ([privilege, name, role], { catalogue }) => {
      (catalogue.get(name).grants ??= []).push([privilege.toUpperCase(), 'ROLE', role]);
      return status();
    },
  ),

  // Without its database, the role would be looked for in the session's.
  handler(
    `grant select on table ${NAME} to database role "SHOP"[.]"([^"]+)"`,
    ([name, role], { catalogue }) => {
      (catalogue.get(name).grants ??= []).push(['SELECT', 'DATABASE_ROLE', role]);
      return status();
    },
  ),
];

function registrationOf({ catalogue }: Account, name: string) {
  const { registration } = catalogue.get(name);
  if (!registration) throw errors.missingObject(name);
  return registration;
}
