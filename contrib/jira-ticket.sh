#!/bin/bash
# Files a Jira ticket for an unhealthy cluster's root cause, or comments on the open ticket that
# has its fingerprint. It prints the ticket's key.
#
#   jira-ticket.sh cloud|data-center [ANALYZE OPTION...] PATH...
#
# JIRA_URL, JIRA_PROJECT and JIRA_TOKEN must be set, and for Cloud also JIRA_EMAIL.
set -o nounset -o errexit -o pipefail
shopt -s inherit_errexit
: "${JIRA_URL:?}" "${JIRA_PROJECT:?}" "${JIRA_TOKEN:?}"

case "${1:-}" in
  cloud)
    api="${JIRA_URL%/}/rest/api/3" search=search/jql format=jira-adf decode=fromjson
    login="user = \"${JIRA_EMAIL:?}:${JIRA_TOKEN}\""
    ;;
  data-center)
    api="${JIRA_URL%/}/rest/api/2" search=search format=jira-wiki decode=.
    login="header = \"Authorization: Bearer ${JIRA_TOKEN}\""
    ;;
  *)
    echo "usage: $0 cloud|data-center [ANALYZE OPTION...] PATH..." >&2
    exit 2
    ;;
esac
shift

work="$(mktemp -d)"
trap 'rm -rf "${work}"' EXIT

# Sends standard input. The token stays off the command line, where `ps` would show it.
jira() {
  local reply
  if ! reply="$(curl --silent --show-error --fail-with-body --config <(echo "${login}") \
    --header "Content-Type: application/json" --request "$1" --data-binary @- "${api}/$2")"; then
    echo "$1 ${api}/$2: ${reply}" >&2
    return 1
  fi
  echo "${reply}"
}

# Runs a jq filter on the finding, with the report in the ticket's markup as $text.
finding() {
  jq --raw-output --rawfile markup "${work}/text" "(\$markup | ${decode}) as \$text | $1" "${work}/finding"
}

# The oldest open ticket with any of the labels that the filter lists.
open_ticket() {
  finding "{fields: [\"summary\"], maxResults: 1, jql: (\"project = \(env.JIRA_PROJECT | tojson)\" +
    \" AND labels in (\([$1 | tojson] | join(\", \"))) AND resolution is EMPTY ORDER BY created ASC\")}" |
    jira POST "${search}" | jq --raw-output '.issues[0].key // empty'
}

must-diagnose analyze --out-dir "${work}" --format "${format}" --output "${work}/text" "$@"
jq 'first(.findings[] | select(.status == "active" and .caused_by == null and .accepted == null
  and (.severity | IN("critical", "error"))))' "${work}/must-diagnose.json" >"${work}/finding"
[[ -s "${work}/finding" ]] || exit 0

key="$(open_ticket .fingerprint)"
if [[ -z "${key}" && "$(finding '.formerly | length')" != 0 ]]; then
  key="$(open_ticket '.formerly[]')"
  # The former label also stood for other problems, which must not land on this ticket from now on.
  if [[ -n "${key}" ]]; then
    finding '{update: {labels: [{add: .fingerprint}, {remove: .formerly[]}]}}' |
      jira PUT "issue/${key}" >/dev/null
  fi
fi

# shellcheck disable=SC2016 # $text is jq's.
if [[ -n "${key}" ]]; then
  finding '{body: $text}' | jira POST "issue/${key}/comment" >/dev/null
  echo "${key}"
else
  finding '{fields: {project: {key: env.JIRA_PROJECT}, issuetype: {name: (env.JIRA_ISSUE_TYPE // "Bug")},
    summary: .headline, description: $text, labels: [.fingerprint, .id]}}' |
    jira POST issue | jq --raw-output .key
fi
