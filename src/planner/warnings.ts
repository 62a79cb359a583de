import type { Warning } from '../model/plan.js';
import type { ProjectNode } from '../model/project.js';

function refreshAdvice(node: ProjectNode): string {
  return node.traits.refreshable
    ? 'A full refresh applies it: set full-refresh to "changed" or "true"'
    : 'A full refresh would apply it, but its config has full_refresh: false';
}

export function oldRowsWarning(node: ProjectNode): Warning {
  const message = `${node.name} is incremental and its logic changed: old rows keep the old logic. ${refreshAdvice(node)}`;
  return { code: 'old-rows', id: node.id, message };
}

export function keptDefinitionWarning(node: ProjectNode): Warning {
  const message = `The SQL of ${node.name} changed, but dbt keeps the old query of a ${node.kind}. ${refreshAdvice(node)}`;
  return { code: 'old-definition', id: node.id, message };
}
