name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # The oldest Node that users start from, so that the launcher is tried too.
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: pipx install ruff
      - run: .ci/run
        env:
          BOARDWORK_DATA: none
