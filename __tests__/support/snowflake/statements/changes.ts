/** DDL and DML. They change the catalogue, but no query is evaluated. */
import { handler } from '../account.js';
import { NAME, relationsIn } from '../names.js';
import { status } from '../results.js';

const CREATE = 'create (?:or replace )?(?:transient |temporary )?';

export const changes = [
  handler(`create schema (?:if not exists )?${NAME}`, ([name], { catalogue }) => {
    catalogue.createSchema(name);
    return status();
  }),

  handler(
    String.raw`${CREATE}(table|view) ${NAME} (?:copy grants )?as\s*(.*)`,
    ([what, name, sql], account, session) => {
      for (const read of relationsIn(sql)) account.catalogue.get(read);
      const kind = what.toLowerCase() === 'view' ? 'view' : 'table';
      if (kind === 'table') account.useWarehouse(session);
      account.catalogue.create(name, { kind, sql });
      return status();
    },
  ),
];
