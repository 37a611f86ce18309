name: Release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: read

jobs:
  archive:
    runs-on: ubuntu-latest
    # A program needs a glibc about as new as the one that it was built with, so that one is pinned.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: make dist
      - run: .ci/archive
      - name: The tag is the program's version
        run: test "$(./so_long --version)" = "so_long ${GITHUB_REF_NAME#v}"
      - name: The docs state the glibc that it needs
        run: grep -F "$(grep -o 'glibc [0-9.]* or later' dist/notes.md)" docs/ci.md
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  # Only this job may write, and it runs none of the code that was built.
  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" so_long-*
          else
            gh release create "$GITHUB_REF_NAME" so_long-* --verify-tag --notes-file notes.md
          fi
