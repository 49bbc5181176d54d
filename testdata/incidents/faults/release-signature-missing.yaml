cause: "In a disconnected cluster the release's signature ConfigMap was not applied, so the requested update is never accepted."
source: "openshift/cluster-version-operator, pkg/cvo/updatepayload.go, pkg/cvo/sync_worker.go"
objects:
  - kind: ClusterVersion
    metadata: {name: version}
    spec: {desiredUpdate: {version: 4.18.11, image: 'registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1', force: false}}
    status:
      conditions:
        - {type: ReleaseAccepted, status: 'False', lastTransitionTime: '2026-03-10T09:47:00Z', reason: RetrievePayload, message: 'Retrieving payload failed version="4.18.11" image="registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1" failure=The update cannot be verified: unable to verify sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1 against keyrings: verifier-public-key-redhat'}
        - {type: RetrievedUpdates, status: 'False', lastTransitionTime: '2025-10-14T08:05:00Z', reason: RemoteFailed, message: 'Unable to retrieve available updates: Get "https://updates.example.com/api/upgrades_info/v1/graph?arch=amd64&channel=stable-4.18": dial tcp 203.0.113.40:443: connect: network is unreachable'}
  - {apiVersion: v1, kind: Event, metadata: {name: version.db8845deeff184dd, namespace: openshift-cluster-version}, involvedObject: {kind: ClusterVersion, name: version, namespace: openshift-cluster-version}, type: Warning, reason: RetrievePayloadFailed, message: 'Retrieving payload failed version="4.18.11" image="registry.example.com/ocp/release@sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1" failure=The update cannot be verified: unable to verify sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1 against keyrings: verifier-public-key-redhat', count: 31, firstTimestamp: '2026-03-10T09:47:00Z', lastTimestamp: '2026-03-10T11:58:20Z'}
logs:
  openshift-cluster-version/cluster-version-operator-6c8d7b9f5-mx0kq/cluster-version-operator: |
    2026-03-10T11:56:02.100119000Z I0310 11:56:02.100119       1 store.go:74] use cached most recent signature config maps
    2026-03-10T11:56:04.140512000Z I0310 11:56:04.140512       1 verify.go:173] error retrieving signature for sha256:454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1: prefix sha256-454349e422f05297191ead13e21d3db520e5abef52055e4964b82fb213f593a1 in config map signatures-managed: no more signatures to check
  openshift-etcd/etcd-master-0/etcd-readyz: |
    2026-03-10T10:02:13.100188000Z W0310 10:02:13.100188       1 logging.go:55] [core] [Channel #1 SubChannel #2] grpc: addrConn.createTransport failed to connect to {Addr: "localhost:2379", ServerName: "localhost:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp [::1]:2379: connect: connection refused"
  openshift-dns/dns-default-wx0kq/kube-rbac-proxy: |
    2026-03-10T11:41:07.102653000Z 2026/03/10 11:41:07 http: TLS handshake error from 10.131.0.2:48122: EOF
expect:
  states: ["unhealthy", "healthy", "updating"]
  evidence: ["cannot be verified", "unable to verify"]
  cause_words: "(?i)signature|verif"
  max_causes: 1
