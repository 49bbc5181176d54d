id: version-not-in-channel
title: The cluster's version is not in its update channel, so no updates are offered
component: cluster-version
severity: warning
explanation: >-
  The update service answered, and the running version is not found in the chosen channel. The channel
  is for another minor version, or this release has not been promoted to it yet. Nothing that runs is
  affected.
remediation: |
  See the channel, and those that hold this version:
  $ oc adm upgrade
  Choose another in place of {{ hit.captures.channel }} with `oc adm upgrade channel`. A new release reaches the fast channel before the stable one.
signature:
  pattern: 'cluster version (?<version>\S+) not found in the "(?<channel>[^"]*)" channel'
  in: [{kind: ClusterVersion, condition: RetrievedUpdates}]
# Development builds and pre-releases are not expected in a channel.
when: '!cluster.installing && !hit.captures.version.contains("-")'
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cincinnati/cincinnati.go, text: 'cluster version %s not found in the %q channel'}
cases:
  - name: the channel is for an older minor version
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - {type: RetrievedUpdates, status: "False", message: 'Unable to retrieve available updates: currently reconciling cluster version 4.14.1 not found in the "stable-4.12" channel'}
    expect: found
    says: in place of stable-4.12
  - name: a nightly build
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - {type: RetrievedUpdates, status: "False", message: 'Unable to retrieve available updates: currently reconciling cluster version 4.14.0-0.nightly-2024-03-01-000000 not found in the "stable-4.14" channel'}
    expect: clear
