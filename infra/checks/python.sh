#!/bin/sh
# Lints and type-checks all of the repository's Python, against the sandbox's own libraries.
set -eu

cd "$(dirname "$0")/../.."
sh infra/toolchain/prepare.sh python-checks
tools=.capstan/python-checks/bin

status=0
"$tools/ruff" format --check || status=1
"$tools/ruff" check || status=1
# Ruff lists the files, so that none escapes mypy by being in a new folder.
"$tools/ruff" check --show-files | tr '\n' '\0' | xargs -0 "$tools/mypy" || status=1
exit $status
