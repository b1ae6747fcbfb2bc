# A tag such as v0.2.0 builds each system's packages on that system, and drafts a release of them.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        # Each builds for its own processor, and macos-latest has Apple's.
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Smoke-test the Linux packages
        if: runner.os == 'Linux'
        # Ubuntu keeps the namespaces of Chromium's sandbox from apps that are not installed.
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:package -- linux
      - run: npm run package
      - if: runner.os == 'Linux'
        run: npm pack --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.tgz
            dist/*.exe
            dist/*.zip
            dist/*.dmg

  draft:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
