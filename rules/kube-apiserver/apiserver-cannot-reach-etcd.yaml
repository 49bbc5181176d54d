id: apiserver-cannot-reach-etcd
title: An API server cannot connect to etcd
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The API server keeps all its data in etcd, and exits when no member answers as it
  starts. Either etcd is down, or the members' addresses or the network path to them have changed.
remediation: |
  Read the connection errors before the exit, and see whether etcd runs at those addresses:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  Repair etcd or the path to it, and the API server starts by itself.
signature:
  pattern:
    - 'Unable to create storage backend: '
    - '[Ee]rror creating (?:leases: error creating )?storage factory: '
    - 'addrConn\.createTransport failed to connect to .*\w:\d+\b.*(?:connection refused|i/o timeout|no route to host|x509: )'
  unless: 'dial unix '
  in: [{logs: "openshift-*apiserver"}]
# A running API server logs the gRPC error whenever one member restarts.
when: hit.object().containers().exists(c, c.name == hit.container && c.crashing()) || (hit.active && !hit.text.contains("addrConn"))
# After a reboot the API server can start before etcd does.
recovered_when: hit.object() != null && hit.ready() && hit.object().condition("Ready").lastTransitionTime > hit.last_seen
key: "{{ hit.namespace }}"
explained_by: [container-panics, etcd-quorum-lost, etcd-data-files-damaged, etcd-endpoints-out-of-date, tls-certificate-expired, tls-unknown-authority, tls-wrong-name]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/controlplane/reconcilers/lease.go, text: 'error creating storage factory:'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/google.golang.org/grpc/clientconn.go, text: 'addrConn.createTransport failed to connect to'}
cases:
  - name: no member answers at the start
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z F0305 11:59:10.1 1 instance.go:290] Error creating leases: error creating storage factory: context deadline exceeded
    expect: found
  - name: one member restarts
    objects:
      - {kind: Pod, metadata: {name: kube-apiserver-master-0, namespace: openshift-kube-apiserver}, status: {containerStatuses: [{name: kube-apiserver, ready: true, restartCount: 0}]}}
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver: |
        2024-03-05T11:59:10.000000000Z W0305 11:59:10.1 1 logging.go:59] grpc: addrConn.createTransport failed to connect to {192.0.2.10:2379}: connection refused
    expect: clear
  - name: a single node booted, and the second start worked
    objects:
      - {kind: Pod, metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}, status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-03-05T11:57:00Z"}]}}
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver/previous: |
        2024-03-05T11:55:00.000000000Z Error creating leases: error creating storage factory: context deadline exceeded
    expect: clear
  - name: kube-apiserver 1.34.3 with etcd stopped
    origin: quoted
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 4, state: {waiting: {reason: CrashLoopBackOff}}}]}
    at: 2026-12-31T07:40:00Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:39:55.000000000Z W1231 07:39:55.297979    7403 logging.go:55] [core] [Channel #4 SubChannel #6]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.14.1:2379", ServerName: "127.0.14.1:2379", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.14.1:2379: connect: connection refused"
        2026-12-31T07:39:56.000000000Z W1231 07:39:56.031014    7403 logging.go:55] [core] [Channel #1 SubChannel #3]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.14.1:2379", ServerName: "127.0.14.1:2379", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.14.1:2379: connect: connection refused"
        2026-12-31T07:39:57.000000000Z W1231 07:39:57.780493    7403 logging.go:55] [core] [Channel #7 SubChannel #9]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.14.1:2379", ServerName: "127.0.14.1:2379", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.14.1:2379: connect: connection refused"
        2026-12-31T07:40:00.000000000Z E1231 07:40:00.468493    7403 run.go:72] "command failed" err="context deadline exceeded"
    expect: found
  - name: kube-apiserver 1.34.3 as it starts against a working etcd
    origin: quoted
    at: 2026-12-31T07:40:25Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:40:24.000000000Z W1231 07:40:24.753777    8620 logging.go:55] [core] [Channel #247 SubChannel #248]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.14.1:2379", ServerName: "127.0.14.1:2379", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.14.1:2379: operation was canceled"
        2026-12-31T07:40:25.000000000Z W1231 07:40:25.043855    8620 logging.go:55] [core] [Channel #251 SubChannel #252]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.14.1:2379", ServerName: "127.0.14.1:2379", BalancerAttributes: {"<%!p(pickfirstleaf.managedByPickfirstKeyType={})>": "<%!p(bool=true)>" }}. Err: connection error: desc = "transport: authentication handshake failed: context canceled"
    expect: clear
