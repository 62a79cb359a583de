/**
 * The versions of single columns would be most of a wide project's state, and only an edit changes them. So they stand in a
 * document of their own, which a claim or a load never rewrites. A list that is missing there is computed again where it
 * can be; until then, an edit of its node counts as a change of every column.
 */

import * as z from 'zod';
import type { Traces } from '../model/trace.js';
import { Document } from './document.js';
import type { State } from './state.js';
import type { Store } from './stores/store.js';

/** By the key of a trace: the `id` and the `list` of its `columns`. */
export type ColumnLists = Record<string, [id: string, list: string]>;

const schema = z.object({
  format: z.literal(1),
  lists: z.record(z.string(), z.tuple([z.string(), z.string()])),
});

export function columnListsDocument(store: Store, environment: string): Document<ColumnLists> {
  return new Document<ColumnLists>(store, `${environment}_column_versions`, {
    empty: () => ({}),
    encode: (lists) => Buffer.from(JSON.stringify({ format: 1, lists })),
    decode(content) {
      try {
        return schema.parse(JSON.parse(content.toString())).lists;
      } catch {
        return {};
      }
    },
  });
}

/** The state to plan against: each trace has its list. One that another build of the node left has another id, and is passed over. */
export async function loadWithColumns(documents: {
  state: Document<State>;
  columnLists: Document<ColumnLists>;
}): Promise<State> {
  const [state, lists] = await Promise.all([documents.state.load(), documents.columnLists.load()]);
  const traces = new Map(state.traces);
  for (const [key, trace] of traces) {
    const [id, list] = lists[key] ?? [];
    if (trace.columns && trace.columns.id === id)
      traces.set(key, { ...trace, columns: { ...trace.columns, list } });
  }
  return { ...state, traces };
}

/** Those of `traces` that `lists` lacks. */
export function newColumnLists(lists: ColumnLists, traces: Traces): ColumnLists {
  const added: ColumnLists = {};
  for (const [key, { columns }] of traces)
    if (columns?.list && lists[key]?.[0] !== columns.id) added[key] = [columns.id, columns.list];
  return added;
}

/** Drops the lists of the nodes that the state has forgotten. A job stores its lists while it still has its claim. */
export function onlyListsOf({ traces, claims }: State, lists: ColumnLists): ColumnLists {
  const claimed = new Set(claims.flatMap(({ writes }) => writes));
  return Object.fromEntries(Object.entries(lists).filter(([key]) => traces.has(key) || claimed.has(key)));
}
