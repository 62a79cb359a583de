import type { Checkout } from '../git/workspace.js';
import { type ColumnLists, columnListsDocument } from './column-lists.js';
import type { Document } from './document.js';
import { stateDocument } from './format.js';
import type { State } from './state.js';
import { openStore } from './stores/index.js';
import type { Store } from './stores/store.js';

export interface OpenState {
  store: Store;
  state: Document<State>;
  columnLists: Document<ColumnLists>;
  claimTtlMs: number;
}

export async function openState(
  location: string,
  environment: string,
  checkout: Checkout,
): Promise<OpenState> {
  const { store, claimTtlMs } = await openStore(location, checkout);
  return {
    store,
    state: stateDocument(store, environment),
    columnLists: columnListsDocument(store, environment),
    claimTtlMs,
  };
}
