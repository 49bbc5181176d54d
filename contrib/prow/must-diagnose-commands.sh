#!/bin/bash
# A Prow post step. It diagnoses the job's cluster, and leaves the three reports where Spyglass
# shows them.
set -o nounset -o errexit -o pipefail

input="${MUST_DIAGNOSE_INPUT:-}"
if [[ -z "${input}" ]]; then
  # A step does not see the artifacts of earlier steps, so this one gathers for itself.
  if [[ ! -f "${KUBECONFIG:-}" ]]; then
    echo "No kubeconfig, so there is no cluster to diagnose."
    exit 0
  fi
  input="$(mktemp -d)"
  trap 'rm -rf "${input}"' EXIT
  oc adm must-gather --dest-dir="${input}" >/dev/null || echo "The gather failed; reading what it left."
fi

options=(--out-dir "${ARTIFACT_DIR}")
[[ -z "${MUST_DIAGNOSE_FAIL_ON:-}" ]] || options+=(--fail-on "${MUST_DIAGNOSE_FAIL_ON}")
[[ -z "${MUST_DIAGNOSE_ACCEPTED:-}" ]] || options+=(--accepted "${MUST_DIAGNOSE_ACCEPTED}")

status=0
must-diagnose analyze "${options[@]}" -- "${input}" || status=$?

# Nothing usable was gathered. The reports say so, and that is no reason to fail the job.
[[ "${status}" -ne 3 ]] || status=0
exit "${status}"
