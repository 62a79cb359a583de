import type { Adapter } from './adapter.js';

export const sqlserver: Adapter = { type: 'sqlserver', macroParent: 'fabric' };

export const synapse: Adapter = { type: 'synapse', macroParent: 'fabric' };
