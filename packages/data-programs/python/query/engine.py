"""A DuckDB that can read the given tables, and do nothing else."""

from pathlib import Path

import duckdb

# Each thread holds buffers of its own, which count towards the memory limit.
THREADS = 2


def open_engine(tables: dict[str, Path], memory_bytes: int) -> duckdb.DuckDBPyConnection:
    engine = duckdb.connect(
        config={
            "threads": THREADS,
            "memory_limit": f"{memory_bytes}B",
            "temp_directory": "",
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
            "allow_persistent_secrets": False,
            "python_enable_replacements": False,
            # With it, DuckDB 1.5.1 cuts the min and max of a Parquet file's text to 8 bytes.
            "disabled_optimizers": "statistics_propagation",
        }
    )
    for name, file in tables.items():
        engine.execute(f"CREATE VIEW {_identifier(name)} AS FROM read_parquet({_literal(file)})")
    engine.execute(f"SET allowed_paths = [{', '.join(map(_literal, tables.values()))}]")
    engine.execute("SET TimeZone = 'UTC'")
    engine.execute("SET enable_progress_bar = false")
    engine.execute("SET enable_external_access = false")
    engine.execute("SET lock_configuration = true")
    engine.execute("BEGIN TRANSACTION READ ONLY")
    return engine


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _literal(file: Path) -> str:
    return "'" + str(file).replace("'", "''") + "'"
