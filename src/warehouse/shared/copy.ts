import type { Copy } from '../warehouse.js';

export function plainCopy({ from, to, isEmpty }: Copy): string {
  return `create table ${to.sql} as select * from ${from.sql}${isEmpty ? ' where 1 = 0' : ''}`;
}
