name: Release

# Publishing the release v1.2.3 moves the tag v1 to it.
on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  move-major-tag:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Check that the tag is this version, and that dist/ is current
        run: |
          test "$TAG" = "v$(node --print 'require("./package.json").version')"
          npm ci --ignore-scripts
          npm run bundle
          test -z "$(git status --porcelain dist)"
      - name: Move the major tag, unless a later release has it
        run: |
          major="${TAG%%.*}"
          latest="$(git tag --list "$major.*" --sort=version:refname | grep -v -- - | tail -n 1)"
          if [ "$latest" = "$TAG" ]; then git push --force origin "HEAD:refs/tags/$major"; fi
