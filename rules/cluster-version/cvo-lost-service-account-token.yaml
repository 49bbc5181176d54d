id: cvo-lost-service-account-token
title: The cluster-version operator has no service account token and cannot start
component: cluster-version
severity: error
proves_harm: true
explanation: >-
  The operator's Deployment lacks the volume that holds its API credentials, so the process exits at
  once with "no configuration has been provided". The operator is the one that repairs this
  Deployment, so the update stays where it is.
remediation: |
  Look for a projected service account volume in the pod template:
  $ oc -n openshift-cluster-version get deployment cluster-version-operator -o yaml
  Add the volume back, mounted at /var/run/secrets/kubernetes.io/serviceaccount, or set automountServiceAccountToken to true. Then choose a later build as the target, or the operator removes it again.
signature:
  pattern: 'error creating clients: invalid configuration: no configuration has been provided'
  in: [{logs: openshift-cluster-version}]
bugs:
  - id: BZ-2005581
    affects: {source: "4.8", target: "4.9"}
    fixed_in: [release-4.9, release-4.10]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/start/start.go, text: 'error creating clients'}
cases:
  - name: on the way to 4.9
    origin: quoted
    cluster: {version: 4.8.12, target: 4.9.0-rc.1}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 start.go:24] error: error creating clients: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
    expect: found
    bugs: {BZ-2005581: confirmed}
  - name: the usual note at start
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Neither --kubeconfig nor --master was specified.  Using the inClusterConfig.'
    expect: clear
