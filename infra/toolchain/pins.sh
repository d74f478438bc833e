# shellcheck shell=sh disable=SC2034
# The programs that ./capstan installs. pnpm's version is `packageManager` in package.json.

CONDA_PACKAGES='nodejs=24.16.0 postgresql=18.6 temporalio-cli=1.7.0'
NATS_VERSION=2.11.8
LLAMA_VERSION=9222
MICROMAMBA_VERSION=2.9.0-0

# Rounded download sizes on Linux x64, announced before the first install.
CONDA_MB=150
PNPM_MB=30
NATS_MB=10
LIBRARIES_MB=400
