id: pull-secret-malformed
title: The cluster's pull secret cannot be parsed
component: machine-config
severity: error
explanation: >-
  The machine-config operator copies the Secret pull-secret in openshift-config to every node, and
  what it holds is not a valid Docker config in JSON. No new machine config can be rendered until it
  is, so changes and updates do not reach the nodes.
remediation: |
  Check its type and its JSON, without printing the tokens:
  $ oc -n openshift-config get secret pull-secret
  $ oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  Put a valid file in with `oc -n openshift-config set data secret/pull-secret --from-file=.dockerconfigjson=<file>`.
signature:
  pattern:
    - '[Pp]ull ?[Ss]ecret.*(?:invalid character ''|unexpected end of JSON input|cannot unmarshal)'
    - '(?:couldn''t compact pullsecret|failed to merge global pull secret|failed to convert global pull secret|pull secret missing ''auths'' field)'
    - 'expected secret type kubernetes\.io/dockerconfigjson'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/template/template_controller.go, text: 'couldn''t compact pullsecret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to merge global pull secret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'failed to convert global pull secret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/common/iri_secret_merger.go, text: 'pull secret missing ''auths'' field'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootstrap/bootstrap.go, text: 'expected secret type'}
cases:
  - name: a hand edit broke the JSON
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}, status: {conditions: [{type: Degraded, status: "True", message: 'failed to merge global pull secret: invalid character ''a'' after object key:value pair'}]}}
    expect: found
  - name: another resync error
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}, status: {conditions: [{type: Degraded, status: "True", message: 'could not get pull secret: context deadline exceeded'}]}}
    expect: clear
