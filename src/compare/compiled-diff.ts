import { asText } from '../common/records.js';
import { redact } from '../common/secrets.js';
import type { ManifestNode } from '../dbt/artifacts/manifest.js';
import type { ProjectReader } from '../dbt/project/project-reader.js';
import { PythonValue } from '../parse/yaml/values.js';
import { diffCode } from './code-diff.js';

/** A shorter value would also match ordinary SQL. */
const SHORTEST_MASKED = 4;

export function nodeIn(reader: ProjectReader | undefined, id: string): ManifestNode | undefined {
  return reader?.manifest.nodes[id] ?? reader?.manifest.functions[id];
}

/**
 * The diff of a node's compiled code, with the name of each variable in place of its value. GitHub masks
 * secrets in logs but not in comments, and any variable may come from a secret.
 */
export function compiledDiff(
  base: ProjectReader | undefined,
  head: ProjectReader,
  id: string,
  envNames: string[],
): string[] {
  const { env, vars } = head.setup;
  const values = [
    ...envNames.map((name) => [name, env[name]]),
    ...Object.entries(vars).map(([name, value]) => [
      name,
      value instanceof PythonValue ? value.text : asText(value),
    ]),
  ]
    .filter((entry): entry is [string, string] => (entry[1]?.length ?? 0) >= SHORTEST_MASKED)
    .sort(([, a], [, b]) => b.length - a.length);
  const [before, after] = [base, head].map((reader) => {
    const code = nodeIn(reader, id)?.compiled_code?.replaceAll(
      reader?.manifest.metadata.invocation_id || '\0',
      '<invocation_id>',
    );
    return (
      code && values.reduce((text, [name, value]) => text.replaceAll(value, () => `<${name}>`), redact(code))
    );
  });
  const dialect = nodeIn(head, id)?.language === 'python' ? undefined : head.manifest.metadata.adapter_type;
  return before && after ? diffCode(before, after, dialect) : [];
}
