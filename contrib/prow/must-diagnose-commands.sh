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
  # Bare-metal and private clusters are reached only through the proxy that the install names here.
  if [[ -f "${SHARED_DIR:-}/proxy-conf.sh" ]]; then
    set +o nounset
    # shellcheck source=/dev/null
    source "${SHARED_DIR}/proxy-conf.sh"
    set -o nounset
  fi
  input="$(mktemp -d)"
  trap 'rm -rf "${input}"' EXIT
  # A gather that hung until the step's own timeout would fail the job and leave no report.
  timeout 15m oc adm must-gather --dest-dir="${input}" >/dev/null ||
    echo "The gather failed; reading what it left."
fi

options=(--out-dir "${ARTIFACT_DIR}")
[[ -z "${MUST_DIAGNOSE_FAIL_ON:-}" ]] || options+=(--fail-on "${MUST_DIAGNOSE_FAIL_ON}")
[[ -z "${MUST_DIAGNOSE_ACCEPTED:-}" ]] || options+=(--accepted "${MUST_DIAGNOSE_ACCEPTED}")

status=0
must-diagnose analyze "${options[@]}" -- "${input}" || status=$?

# Only a job that asked for a gate can fail here, and not because nothing usable was gathered.
[[ -n "${MUST_DIAGNOSE_FAIL_ON:-}" && "${status}" -ne 3 ]] || status=0
exit "${status}"
