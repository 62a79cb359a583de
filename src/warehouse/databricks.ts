import type { Adapter } from './adapter.js';

export const databricks: Adapter = { type: 'databricks', macroParent: 'spark' };
