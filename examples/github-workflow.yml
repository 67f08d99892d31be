# Written by `polykata bundle github`.
name: polykata

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: polykata-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      - name: Install polykata
        id: install
        env:
          POLYKATA_SOURCE: ${{ vars.POLYKATA_SOURCE }}
        run: |
          case $POLYKATA_SOURCE in
            https://* | git+https://* | git+ssh://* | ./* | /*) ;;
            *)
              echo "::error title=No source for polykata::Ask your instructor to set the repository variable POLYKATA_SOURCE to a URL or path of polykata. A bare name will not do."
              exit 3
              ;;
          esac
          python -P -m pip install --quiet -- "$POLYKATA_SOURCE"

      - name: Check
        id: check
        run: |
          worst=0
          judge() {
            local name=$1 status=0 token=polykata-$RANDOM$RANDOM$RANDOM
            shift
            # What a solution prints must not be read as a workflow command.
            echo "::stop-commands::$token"
            polykata check "$@" --summary "$GITHUB_STEP_SUMMARY" 2>&1 || status=$?
            echo "::$token::"
            case $status in
              0) ;;
              1) echo "::error title=Failed::$name: some tasks do not pass yet. See the summary." ;;
              2) echo "::error title=Not judged::$name: there was nothing to judge. See the summary." ;;
              *)
                status=3
                echo "::error title=Fault::$name: polykata is at fault, not your solution. Tell your instructor."
                ;;
            esac
            if [ "$status" -gt "$worst" ]; then worst=$status; fi
          }
          judge_exercise() {
            local folder
            for folder in "$1" exercises/{python,concept,practice}/"$1" .; do
              if [ -d "$folder" ]; then break; fi
            done
            judge "$1" "$folder" --exercise "$1" --language python
          }
          judge_exercise tisbury-treasure-hunt
          judge_exercise gotta-snatch-em-all
          exit "$worst"

      - name: Explain a failed set-up
        id: explain
        if: failure() && steps.check.outcome == 'skipped'
        run: echo "Nothing was judged, because setting up failed. This is not a fault of your solution. Tell your instructor." >>"$GITHUB_STEP_SUMMARY"
