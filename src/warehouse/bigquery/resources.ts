/** The parts of BigQuery's REST resources that are read. Its 64-bit numbers come as text. */

export interface Field {
  mode?: string;
  name: string;
  type: string;
  description?: string;
  policyTags?: { names?: string[] };
  dataPolicies?: unknown[];
  fields?: Field[];
}

/** What both `tables.list` and `tables.get` give. */
export interface ListedTable {
  tableReference: { tableId: string };
  type?: string;
  creationTime?: string;
  expirationTime?: string;
  timePartitioning?: {
    type?: string;
    field?: string;
    expirationMs?: string;
    requirePartitionFilter?: boolean;
  };
}

export interface Table extends ListedTable {
  lastModifiedTime?: string;
  numRows?: string;
  numBytes?: string;
  schema?: { fields?: Field[] };
  view?: { query?: string; useLegacySql?: boolean };
  materializedView?: { query?: string; maxStaleness?: string };
  requirePartitionFilter?: boolean;
  rangePartitioning?: { field?: string };
  externalDataConfiguration?: { sourceUris?: string[] };
  maxStaleness?: string;
  streamingBuffer?: object;
  biglakeConfiguration?: object;
  externalCatalogTableOptions?: object;
  tableReplicationInfo?: object;
}

export interface Dataset {
  type?: string;
  location?: string;
  isCaseInsensitive?: boolean;
  linkedDatasetSource?: object;
  externalDatasetReference?: object;
}

export interface Routine {
  routineType?: string;
  language?: string;
  definitionBody?: string;
  arguments?: unknown;
  returnType?: unknown;
  importedLibraries?: string[];
  remoteFunctionOptions?: object;
}

export interface QueryPage {
  jobComplete?: boolean;
  jobReference?: { projectId: string; jobId: string; location?: string };
  schema?: { fields?: Field[] };
  rows?: { f: { v: unknown }[] }[];
  pageToken?: string;
  totalBytesProcessed?: string;
  totalBytesBilled?: string;
}

export interface JobStatistics {
  totalBytesProcessed?: string;
  rowLevelSecurityStatistics?: { rowLevelSecurityApplied?: boolean };
  dataMaskingStatistics?: { dataMaskingApplied?: boolean };
}

export interface RowPolicy {
  filterPredicate?: string;
  rowAccessPolicyReference?: { policyId?: string };
  lastModifiedTime?: string;
}
