# Builds the binder on every push. Push a tag, and the PDFs become a release.
name: Binder

on:
  push:
  workflow_dispatch:

permissions:
  contents: write

jobs:
  binder:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Bridge Binder
        env:
          # Anything that pip can install: a git URL, or a wheel or folder in this repository.
          SOURCE: "${{ vars.BRIDGE_BINDER_SOURCE }}"
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set the repository variable BRIDGE_BINDER_SOURCE to where Bridge Binder is."
            exit 1
          fi
          python -m pip install -- "$SOURCE"
      - name: Build
        run: |
          SOURCE_DATE_EPOCH="$(git log -1 --format=%ct)"
          export SOURCE_DATE_EPOCH
          bridge-binder build --archive
      - uses: actions/upload-artifact@v4
        with:
          name: binder
          path: output/binder.zip
      - name: Release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" output/booklet.pdf output/binder.zip --clobber
