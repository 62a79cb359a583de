/** DDL and DML. They change the catalogue, but no query is evaluated. */
import { handler } from '../account.js';
import type { Kind } from '../catalogue.js';
import { NAME, relationsIn } from '../names.js';
import { errors, status } from '../results.js';

const CREATE = 'create (?:or replace )?(?:transient |temporary )?';

export const changes = [
  handler('(?:begin|commit|rollback|alter session (?:un)?set .*)', () => status()),

  handler(`create schema (?:if not exists )?${NAME}`, ([name], { catalogue }) => {
    catalogue.createSchema(name);
    return status();
  }),

  handler(`drop schema if exists ${NAME} cascade`, ([name], { catalogue }) => {
    catalogue.dropSchema(name);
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

  handler(
    `${CREATE}(dynamic table|secure view) ${NAME} (?:.*? )?as (select .*)`,
    ([kind, name, sql], { catalogue }) => {
      catalogue.create(name, { kind: kind.toLowerCase() as Kind, sql });
      return status();
    },
  ),

  handler(`alter dynamic table ${NAME} set .*`, ([name], { catalogue }) => {
    catalogue.get(name).lastAltered = new Date();
    return status();
  }),

  // The worst case: a clone keeps the token of its source.
  handler(`${CREATE}table ${NAME} clone ${NAME}`, ([name, source], { catalogue }) => {
    const { token, rows, columns } = catalogue.get(source);
    catalogue.create(name, { token, rows }).columns = [...columns];
    return status();
  }),

  handler(`alter table ${NAME} swap with ${NAME}`, ([one, other], { catalogue }) => {
    catalogue.rename(one, 'being_swapped');
    catalogue.rename(other, one);
    catalogue.rename('being_swapped', other);
    return status();
  }),

  handler(String.raw`insert into ${NAME} values \((\d+)\)`, ([name, value], account, session) => {
    account.useWarehouse(session);
    account.catalogue.write(name, [{ [account.catalogue.get(name).columns[0][0]]: Number(value) }]);
    return status();
  }),

  handler(String.raw`${CREATE}table ${NAME}\s*\((.*)\)`, ([name, columns], { catalogue }) => {
    // Not at the comma of `number(38, 0)`.
    catalogue.create(name, { columns: columns.split(/,(?![^(]*\))/) });
    return status();
  }),

  handler(
    String.raw`(?:insert (?:overwrite )?into|merge into|delete from|update|truncate table) ${NAME}.*`,
    ([name], account, session) => {
      account.useWarehouse(session);
      account.catalogue.write(name);
      return status();
    },
  ),

  handler(`alter (?:table|view) ${NAME} rename to ${NAME}`, ([from, to], { catalogue }) => {
    catalogue.rename(from, to);
    return status();
  }),

  handler(`drop (?:table|view) (if exists )?${NAME}(?: cascade)?`, ([ifExists, name], { catalogue }) => {
    if (!catalogue.drop(name) && !ifExists) throw errors.missingObject(name);
    return status();
  }),
];
