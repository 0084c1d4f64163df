name: Deploy to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:
  # Only a feed needs a daily build. If the site has one, take the # from these two lines,
  # give a time in UTC just after your readers' midnight, and set TZ below.
  # schedule:
  #   - cron: "17 0 * * *"

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - id: pages
        uses: actions/configure-pages@v6
      - run: go run ./cmd/numberchain build --base-url "$BASE_URL" --today "$(date +%F)"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          # Your readers' time zone, such as Australia/Sydney. A feed ends on the date there.
          TZ: UTC
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          # Without this, .well-known/ is left out.
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
