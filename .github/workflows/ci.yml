name: Lint and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # The runner has Chrome and Firefox already.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: .ci/run
