id: apiserver-terminated-ungracefully
title: An API server was stopped before it had finished its requests
component: kube-apiserver
severity: warning
role: failure
explanation: >-
  A kube-apiserver that is told to stop keeps serving until the load balancers have noticed. This one
  was killed, crashed or lost its node instead, so its clients' connections broke.
remediation: |
  Read how it ended, and see whether its node rebooted or ran out of memory then:
  $ oc adm node-logs {{ hit.node }} --path=kube-apiserver/termination.log
  $ oc adm node-logs {{ hit.node }} --grep='Out of memory|Linux version'
  If its probes failed first, look at etcd and at the load on that node.
signature:
  pattern: 'Previous pod \S+ started at .* did not terminate gracefully'
  in: [{logs: openshift-kube-apiserver, container: kube-apiserver}]
# A single node has no other server to hand over to, and reboots without a drain.
when: '!cluster.single_node'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/cmd/watch-termination/main.go, text: 'Previous pod %s started at %s did not terminate gracefully'}
cases:
  - name: the node kept the log
    files: &log
      static-pods/kube-apiserver/cp-a-termination.log: |
        W0305 11:58:00.000000       1 main.go:135] Previous pod kube-apiserver-cp-a started at 2024-03-05 09:00:00 +0000 UTC did not terminate gracefully
    expect: found
    says: kube-apiserver-cp-a
  - name: a single node
    objects:
      - {apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: SingleReplica}}
    files: *log
    expect: clear
