"""Parquet states its own types, so it is kept as it is."""

import shutil

import duckdb

from ..reading import ExplosiveError, Reply, Source, UnreadableError, reply
from ..tables.names import table_name
from ..tables.profile import connect, literal, profile

MAX_VALUES = 1_000_000_000
MAX_UNPACKED = 4 * 1024**3


def read_parquet(source: Source) -> Reply:
    part = "table-1.parquet"
    with connect(source.output) as (database, _):
        try:
            [(values, size)] = database.execute(
                "SELECT sum(num_values), sum(total_uncompressed_size) "
                f"FROM parquet_metadata({literal(source.file)})"
            ).fetchall()
            if (values or 0) > MAX_VALUES or (size or 0) > MAX_UNPACKED:
                raise ExplosiveError(
                    f"The Parquet file is too large: it unpacks to {values:,} values in "
                    f"{size:,} bytes. The most is {MAX_VALUES:,} values in {MAX_UNPACKED:,} bytes."
                )
            table = profile(database, source.file)
        except duckdb.OutOfMemoryException:
            raise UnreadableError("Its row groups are too large to read.") from None
        except duckdb.Error as error:
            cause = "encrypted" if "encrypted" in str(error) else "damaged, cut short or misnamed"
            raise UnreadableError(f"The Parquet file is {cause}.") from None
    shutil.copyfile(source.file, source.output / part)
    return reply("tables", [part], [], tables=[{"name": table_name(source.stem), **table}])
