import type { Warehouse } from '../warehouse.js';

type Method =
  | 'catalog'
  | 'versions'
  | 'functions'
  | 'checksums'
  | 'rowCounts'
  | 'columnNames'
  | 'contents'
  | 'hashBatches'
  | 'partitions'
  | 'bytesToHash'
  | 'diff'
  | 'sample'
  | 'loadTimes'
  | 'answers'
  | 'assumptions'
  | 'idleMinutes';

/** A reader whose code is loaded when it is first asked, so that runs on other warehouses do not spend time loading it. */
export function onFirstUse(
  load: () => Promise<Warehouse>,
  known: Pick<Warehouse, 'billed' | 'computeUsed' | 'scans' | 'startsDbt'>,
  optional: Exclude<Method, 'catalog' | 'versions' | 'functions'>[],
): Warehouse {
  let loading: Promise<Warehouse> | undefined;
  const methods = ['catalog', 'versions', 'functions', ...optional].map((name) => [
    name,
    async (...args: unknown[]): Promise<unknown> => {
      const reader = await (loading ??= load());
      return (reader[name as Method] as (...given: unknown[]) => Promise<unknown>)(...args);
    },
  ]);
  return {
    ...known,
    ...(Object.fromEntries(methods) as Pick<Warehouse, Method>),
    close: async () => (await loading)?.close(),
  };
}
