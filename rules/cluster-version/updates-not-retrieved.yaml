id: updates-not-retrieved
title: The cluster cannot list its available updates
component: cluster-version
severity: info
explanation: >-
  The cluster-version operator did not reach the update service, or does not trust its certificate, so
  no updates are offered. Nothing that runs is affected, and an update can still be requested by image.
  This is expected on disconnected clusters.
remediation: |
  See the channel and the update service in use:
  $ oc adm upgrade
  Let the cluster reach the service. For a certificate error, add the CA of the service or proxy to the proxy's trustedCA bundle. On a disconnected cluster, an empty channel stops the attempts.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  retrieved: cv.condition("RetrievedUpdates")
when:
  - cv.is_not("RetrievedUpdates") && retrieved.reason != "NoChannel"
  # These have rules of their own.
  - '!(retrieved.reason in ["VersionNotFound", "ResponseFailed", "ResponseInvalid", "InvalidURI"])'
  # Development builds are in no channel.
  - '!cluster.installing && !cluster.version.matches(r"-0\.(nightly|ci|test)")'
severity_when:
  # The service is within reach, so this is no disconnected cluster.
  warning: retrieved.message.contains("x509:")
split_by: retrieved.reason
message: "{{ retrieved.message.orValue(retrieved.reason) }}"
evidence: retrieved
cases:
  - name: the cluster is disconnected
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: RetrievedUpdates, status: "False", reason: RemoteFailed, message: 'Unable to retrieve available updates: dial tcp 192.0.2.9:443: i/o timeout'}
    expect: found
    says: i/o timeout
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
  - name: the reason has a rule of its own
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions: [{type: RetrievedUpdates, status: "False", reason: VersionNotFound}]
    expect: clear
  - name: in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - {type: RetrievedUpdates, status: "False", reason: RemoteFailed, message: "Unable to retrieve available updates: dial tcp 192.0.2.9:443: i/o timeout"}
    expect: clear
