# Diagnoses a cluster after a job against it has failed.
name: upgrade
on: workflow_dispatch

jobs:
  upgrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4

      - name: Update the cluster
        run: ./upgrade.sh

      - name: Diagnose
        if: failure()
        # The variable holds the URL of your clone of must-diagnose.
        env:
          SOURCE: ${{ vars.MUST_DIAGNOSE_GIT }}
        run: |
          cargo install --locked --git "$SOURCE" must-diagnose
          oc adm must-gather --dest-dir=gather || true
          must-diagnose gather --out-dir diagnosis --format markdown >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: diagnosis
          path: diagnosis
