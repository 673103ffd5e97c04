# Tests every push and pull request, and publishes the default branch to GitHub Pages.
# The runner is pinned, because `latest` moves to releases that rename packages.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      matrix:
        target: [test, test-slow]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: make ${{ matrix.target }}

  # Publishing does not wait for this job, whose browser comes unpinned from the runner's distribution.
  webkit:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb
      - run: make test-webkit

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - id: pages
        uses: actions/configure-pages@v6
      # It reads site.toml, if the repository has one. An empty flag leaves the file's value alone.
      - run: make build OPTIONS='--url "$$SITE_URL" --feedback "$$FEEDBACK_URL"'
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          FEEDBACK_URL: ${{ vars.FEEDBACK_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
