import { memoizedWeakly } from '../common/memoize.js';
import { checkOfCode, maskedCode } from '../common/public-text.js';
import type { Manifest, ManifestNode } from '../dbt/artifacts/manifest.js';
import type { ProjectReader } from '../dbt/project/project-reader.js';
import { diffCode } from './code-diff.js';

/** The words that dbt itself puts into compiled SQL, around an ephemeral model. */
const ADDED_BY_DBT = 'with __dbt__cte__ as invocation_id';

const namesIn = memoizedWeakly(
  ({ nodes, sources }: Manifest) =>
    new Set(
      [...Object.values(nodes), ...Object.values(sources)].flatMap((each) => [
        each.database ?? '',
        each.schema ?? '',
        ('alias' in each && each.alias) || '',
      ]),
    ),
);

export function nodeIn(reader: ProjectReader | undefined, id: string): ManifestNode | undefined {
  return reader?.manifest.nodes[id] ?? reader?.manifest.functions[id];
}

/** The diff of a node's compiled code, without the value of any variable, var or row. */
export function compiledDiff(base: ProjectReader | undefined, head: ProjectReader, id: string): string[] {
  const [before, after] = [base, head].map((reader) => reader && sideOf(reader, id));
  if (!before || !after) return [];
  const mayShow = checkOfCode({
    texts: [ADDED_BY_DBT, ...before.texts, ...after.texts],
    hasAsked: before.hasAsked || after.hasAsked,
  });
  const dialect = nodeIn(head, id)?.language === 'python' ? undefined : head.manifest.metadata.adapter_type;
  return diffCode(before.code, after.code, dialect, mayShow);
}

function sideOf(
  reader: ProjectReader,
  id: string,
): { code: string; texts: string[]; hasAsked: boolean } | undefined {
  const node = nodeIn(reader, id);
  if (!node?.compiled_code) return undefined;
  const { metadata } = reader.manifest;
  const closure = reader.code.closureOf(node);
  return {
    code: maskedCode(node.compiled_code.replaceAll(metadata.invocation_id || '\0', '<invocation_id>')),
    texts: [...closure.pieces.map(({ text }) => text), ...namesIn(reader.manifest)],
    // Another job compiled a given manifest, with values that this job does not know.
    hasAsked: reader.code.mayAsk(node) || (reader.isOfOtherJob && closure.readsValues()),
  };
}
