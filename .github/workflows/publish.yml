name: Publish

# A push to main updates GitHub Pages. A release gets the packages and the offline file.
on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

concurrency: publish-${{ github.ref }}

jobs:
  site:
    if: github.event_name != 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - &checkout
        uses: actions/checkout@v7
      - &rust
        run: rustup default 1.100
      - &node
        uses: actions/setup-node@v7
        with:
          node-version: 26
      - &cache
        uses: actions/cache@v6
        with:
          path: |
            .tools
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: make dist
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - *checkout
      - *rust
      - *node
      - *cache
      - run: make package
      - run: gh release upload --clobber "$TAG" build/package/*
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
