import type { ManifestNode } from '../artifacts/manifest.js';
import type { ProjectReader } from '../project/project-reader.js';

export interface BrokenMacro {
  name: string;
  isCalledBy: (node: ManifestNode) => boolean;
}

/**
 * The macro in which the compile of `failed` went wrong, going by dbt's error. One that asks the warehouse
 * is not blamed, since it may work once the node's parents are built.
 */
export function brokenMacro(
  error: string,
  reader: ProjectReader,
  failed: ManifestNode | undefined,
): BrokenMacro | undefined {
  if (!failed || reader.needsWarehouse(failed)) return undefined;
  const name = /\bin macro (\w+) \(/.exec(error)?.[1] ?? macroWithUndefinedName(error, reader, failed);
  if (!name) return undefined;
  return {
    name,
    isCalledBy: (node) => reader.code.closureOf(node).macros.some((macro) => macro.name === name),
  };
}

/** For an undefined name, dbt says which model it was compiling, and not which macro. */
function macroWithUndefinedName(
  error: string,
  reader: ProjectReader,
  failed: ManifestNode,
): string | undefined {
  const name = /'(\w+)' is undefined|has no attribute '(\w+)'/.exec(error)?.slice(1).find(Boolean);
  const mention = new RegExp(`\\b${name}\\b`);
  if (!name || mention.test(failed.raw_code ?? '')) return undefined;
  const suspects = reader.code
    .closureOf(failed)
    .macros.filter((macro) => mention.test(macro.macro_sql ?? ''));
  return suspects.length === 1 ? suspects[0]?.name : undefined;
}
