id: updates-not-retrieved
title: The cluster cannot list its available updates
component: cluster-version
severity: info
explanation: >-
  The update service was not reached, has a certificate that the cluster does not trust, or does not
  know this version in the chosen channel, so no updates are offered. Nothing that runs is affected,
  and an update can still be requested by image. This is expected on disconnected clusters.
remediation: |
  See the channel and the update service in use:
  $ oc adm upgrade
  Choose a channel that holds this version with `oc adm upgrade channel <channel>`, or let the cluster reach the service. For a certificate error, add the CA of the service or proxy to the proxy's trustedCA bundle. On a disconnected cluster, an empty channel stops the attempts.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  retrieved: cv.condition("RetrievedUpdates")
when:
  - cv.is_not("RetrievedUpdates") && retrieved.reason != "NoChannel"
  # Development builds are in no channel.
  - '!cluster.installing && !cluster.version.matches(r"-0\.(nightly|ci|test)")'
severity_when:
  # The service is within reach, so this is no disconnected cluster.
  warning: retrieved.message.contains("x509:")
message: "{{ retrieved.message.orValue(retrieved.reason) }}"
evidence: retrieved
cases:
  - name: the version is not in the channel
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: RetrievedUpdates, status: "False", reason: VersionNotFound, message: 'Unable to retrieve available updates: currently reconciling cluster version 4.14.1 not found in the "stable-4.12" channel'}
    expect: found
    says: stable-4.12
  - name: no channel is set
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: RetrievedUpdates, status: "False", reason: NoChannel}
    expect: clear
  - name: a proxy re-signs the connection
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {conditions: [{type: RetrievedUpdates, status: "False", reason: RemoteFailed, message: "x509: certificate signed by unknown authority"}]}}
    expect: found
    severity: warning
