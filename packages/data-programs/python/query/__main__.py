"""Reads a request as JSON from standard input, and prints the reply."""

import json
import os
import sys
from pathlib import Path

# DuckDB imports these to bind any parameter, which takes longer than most queries do.
sys.modules.update(dict.fromkeys(("numpy", "pandas")))  # type: ignore[arg-type]

from query.answer import answer  # noqa: E402

reply = answer(json.loads(sys.stdin.buffer.read()), Path(os.environ["CAPSTAN_INPUTS"]))
sys.stdout.buffer.write(json.dumps(reply, ensure_ascii=False).encode(errors="replace"))
