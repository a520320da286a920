# Copy this file to .github/workflows/randomness.yml. It qualifies the captures in your repository, writes the verdict
# to the job's summary, and keeps a dashboard over the runs.
#
# Set the repository variables ENTROSPEC_GIT (the address to clone entrospec from) and ENTROSPEC_REV (a commit of it).
name: randomness

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time adds to a branch's history.
concurrency:
  group: randomness-${{ github.ref }}

jobs:
  qualify:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          lfs: true
          persist-credentials: false

      - name: Restore entrospec
        id: tool
        uses: actions/cache/restore@v4
        with:
          path: ~/.cargo/bin/entrospec
          key: entrospec-${{ runner.os }}-${{ runner.arch }}-${{ vars.ENTROSPEC_REV }}

      - name: Install entrospec
        if: steps.tool.outputs.cache-hit != 'true'
        env:
          ADDRESS: ${{ vars.ENTROSPEC_GIT }}
          REVISION: ${{ vars.ENTROSPEC_REV }}
        run: |
          rustup update stable
          cargo +stable install --locked --git "${ADDRESS:?set ENTROSPEC_GIT}" --rev "${REVISION:?set ENTROSPEC_REV}" entrospec

      - name: Save entrospec
        if: steps.tool.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: ~/.cargo/bin/entrospec
          key: ${{ steps.tool.outputs.cache-primary-key }}

      - name: Restore the history
        id: history
        uses: actions/cache/restore@v4
        with:
          path: history
          key: randomness-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: randomness-

      # Put your own captures and flags here. The job fails on any verdict but pass or measured.
      - name: Qualify
        id: qualify
        run: entrospec qualify captures/*.bin --out evidence

      - name: Sum up
        if: ${{ !cancelled() && steps.qualify.outcome != 'skipped' }}
        run: entrospec summary evidence >> "$GITHUB_STEP_SUMMARY"

      - name: Renew the dashboard
        if: ${{ !cancelled() && hashFiles('evidence/record.json') != '' }}
        run: |
          mkdir -p history
          cp evidence/record.json "history/$(date -u +%Y-%m-%dT%H%M%SZ)-${GITHUB_SHA::7}.json"
          entrospec dashboard history --out dashboard

      - name: Save the history
        if: ${{ !cancelled() && hashFiles('evidence/record.json') != '' }}
        uses: actions/cache/save@v4
        with:
          path: history
          key: ${{ steps.history.outputs.cache-primary-key }}

      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: randomness
          path: |
            evidence
            dashboard
