"""What all results share: their statuses and errors, and the way into a data frame."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Table(ABC):
    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The fields as columns, for `pandas.DataFrame` or `datasets.Dataset.from_dict`.

        `errors` becomes the column `error`, which is empty for a valid puzzle.
        """

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Lets `polars.DataFrame` and `pyarrow.table` take the result itself. It needs pyarrow."""
        import pyarrow

        return pyarrow.table(self.to_dict()).__arrow_c_stream__(requested_schema)


@dataclass(frozen=True)
class Result(Table):
    status: NDArray[np.str_]
    """The runner's word for what became of each puzzle."""
    errors: dict[int, str]
    """Why a puzzle is `invalid`, by its index."""

    def to_dict(self) -> dict[str, Any]:
        fields = {name: own for name, own in vars(self).items() if not isinstance(own, dict | None)}
        if np.ndim(self.status) == 0:
            fields = {name: as_one_row(own) for name, own in fields.items()}
        return self._columns(fields, range(len(fields["status"])))

    def _columns(self, fields: dict[str, Any], indices: Iterable[int]) -> dict[str, Any]:
        columns = {name: as_column(own) for name, own in fields.items() if name != "errors"}
        return columns | {"error": [self.errors.get(index, "") for index in indices]}


@dataclass(frozen=True)
class Derived(Result):
    """`status` has a row for each puzzle given, and the other fields one for each puzzle made."""

    @abstractmethod
    def _sources(self) -> NDArray[np.int64]:
        """The index of the puzzle that each was made of."""

    def to_dict(self) -> dict[str, Any]:
        sources = self._sources()
        return self._columns(vars(self) | {"status": np.atleast_1d(self.status)[sources]}, sources)


def as_one_row(value: Any) -> NDArray[Any]:
    return np.fromiter([value], dtype=object) if isinstance(value, list) else np.array([value])


def as_column(array: NDArray[Any]) -> Any:
    """Tables take an array of one axis as it is, and anything nested as lists."""
    if array.dtype.kind == "O":
        return [row.tolist() if isinstance(row, np.ndarray) else row for row in array]
    return array.tolist() if array.ndim > 1 else array
