import json
import os
import sys
from pathlib import Path

from .read import read
from .reading import Options, Source

request = json.load(sys.stdin)
options = request["options"]
source = Source(
    file=Path(os.environ["CAPSTAN_INPUTS"], request["input"]),
    path=request["path"],
    options=Options(options.get("dateOrder"), options.get("decimalMark")),
    output=Path.cwd(),
)
json.dump(read(source), sys.stdout)
