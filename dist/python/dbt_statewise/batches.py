"""Has dbt build the batches that Statewise chose, in the way that `dbt retry` has it build failed ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from typing import Any


def _batches_in(model: Any, spans: list[list[int]]) -> list[Any]:
    from dbt.materializations.incremental.microbatch import MicrobatchBuilder

    builder = MicrobatchBuilder(model, True, None, None)
    times = [[datetime.fromtimestamp(time / 1000, timezone.utc) for time in span] for span in spans]
    return [batch for start, end in times for batch in builder.build_batches(start, end)]


@contextmanager
def chosen(manifest: Any, spans_by_id: dict[str, list[list[int]]]) -> Iterator[None]:
    """A span is a start and an end, in milliseconds."""
    for unique_id, spans in spans_by_id.items():
        # dbt has microbatch models from 1.9 on.
        from dbt.artifacts.schemas.batch_results import BatchResults

        model = manifest.nodes[unique_id]
        model.previous_batch_results = BatchResults(failed=_batches_in(model, spans))
    try:
        yield
    finally:
        # Under `dbtRunner`, the manifest may serve another command.
        for unique_id in spans_by_id:
            manifest.nodes[unique_id].previous_batch_results = None
