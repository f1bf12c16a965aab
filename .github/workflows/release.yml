# A tag such as v1.1.0 becomes a release, with the offline zip and the package attached.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - run: npm run boardwork -- verify
      - run: npm run boardwork -- build --zip
      - run: npm pack
      # A release that was made on the web page exists already.
      - name: Attach them
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes-from-tag
          gh release upload "$GITHUB_REF_NAME" dist/boardwork.zip boardwork-*.tgz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
