name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Ubuntu forbids the user namespaces that the sandbox needs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./capstan test
