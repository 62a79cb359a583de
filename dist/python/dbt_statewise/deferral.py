"""Makes `ref()` mean production's relations. dbt's own `--defer` must be given before it has parsed."""

from typing import Any

import dbt.selected_resources as selected_resources

NAME = ("database", "schema", "alias", "relation_name")


class Deferral:
    def __init__(self, task: Any) -> None:
        self.task = task
        self.selected = list(task._flattened_nodes)
        self.own_names: dict[str, dict[str, Any]] = {}

    def apply(self, names: dict[str, dict[str, Any]], own: list[str]) -> None:
        """Gives the nodes in `names` those names, and all others their own again. Only `own` may be built."""
        manifest, own_ids = self.task.manifest, set(own)
        for unique_id in {*self.own_names, *names}:
            node = manifest.nodes.get(unique_id) or manifest.functions[unique_id]
            self.own_names.setdefault(unique_id, {part: getattr(node, part) for part in NAME})
            for part, value in names.get(unique_id, self.own_names[unique_id]).items():
                setattr(node, part, value)
        # dbt creates the schemas of these.
        self.task._flattened_nodes = [node for node in self.selected if node.unique_id in own_ids]
        selected_resources.set_selected_resources(own_ids)
