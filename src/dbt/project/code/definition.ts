/** Hashes of a node that are the same on every target. A deferred job compares them with those that production built. */

import { hashOf } from '../../../common/hash.js';
import { asRecord, omit } from '../../../common/records.js';
import { type Dependencies, onlyKinds } from '../../../model/dependencies.js';
import { type Manifest, type ManifestNode, parentsWithInlined } from '../../artifacts/manifest.js';
import type { CallGraph } from '../../templates/call-graph.js';
import { isIgnoredConfig } from '../config.js';
import { configCallsOf } from './code-hash.js';
import { type NodeCode, type NodeCodeReader, START_FUNCTION } from './node-code.js';
import type { OriginReader } from './origin.js';

const NAMING_KEYS = ['database', 'schema', 'alias', 'target_database', 'target_schema'];
/** These come from a node's properties, and so are not in its `unrendered_config`. */
const OF_PROPERTIES = ['contract', 'persisted docs', 'column tags', 'signature'];

export class DefinitionReader {
  private readonly namers: string;

  constructor(
    private readonly manifest: Manifest,
    templates: CallGraph,
    private readonly code: NodeCodeReader,
    private readonly origins: OriginReader,
  ) {
    this.namers = origins.hashWithoutValues(templates.namers());
  }

  /** `text` is that of `OriginReader`. */
  read(node: ManifestNode, { dependencies, around }: NodeCode, text: string): Dependencies {
    const { manifest, origins, code } = this;
    const written = asRecord(node.unrendered_config ?? node.config);
    const naming = origins.withVars(NAMING_KEYS.map((key) => written[key]));
    // dbt has rendered what `config()` is given, and `text` has that as it is written.
    const call = configCallsOf(node).join();
    const left = Object.keys(written).filter((key) => isIgnoredConfig(key) || call.includes(key));
    const config = onlyKinds(dependencies, 'config');
    const definition = hashOf(
      text,
      naming,
      origins.withVars(omit(written, left)),
      OF_PROPERTIES.map((key) => config[`config:${key}`]),
      around.map(origins.hashWithoutValues),
      START_FUNCTION in dependencies && origins.hashWithoutValues(code.startFunctions.closure),
      node.test_metadata?.kwargs,
      node.resource_type === 'seed' && node.checksum?.checksum,
      parentsWithInlined(manifest, node)
        .toSorted()
        .map((id) => (manifest.sources[id] ? origins.placeOf(manifest.sources[id]) : id)),
    );
    if (node.resource_type === 'test') return { definition };
    // Another job's manifest has only dbt's checksum of a seed. That is in `definition`, unless it covers just the path.
    const isChecksum = dependencies.code === node.checksum?.checksum && node.checksum?.name !== 'path';
    const ofSeed = isChecksum ? undefined : dependencies.code;
    const portable = node.resource_type === 'seed' ? ofSeed : code.facts.get(node.unique_id)?.portable;
    return { definition, place: hashOf(naming, this.namers), ...(portable && { portable }) };
  }
}
