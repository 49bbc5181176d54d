id: api-load-balancer-has-no-backend
title: The on-premises API load balancer reaches no API server
component: network
severity: error
role: failure
proves_harm: true
explanation: >-
  HAProxy on each control-plane node spreads requests to the API's virtual IP over the API servers.
  Its health checks fail for all of them, so whatever comes through this node gets no answer.
remediation: |
  See how the checks fail, and whether the API servers are ready:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c haproxy --tail=50
  $ oc -n openshift-kube-apiserver get pods -l apiserver -o wide
  "Layer7" failures come from API servers that answer but are not ready, so go on to them and etcd. "Layer4" failures of ready servers mean that port 6443 is blocked between the nodes.
signature:
  pattern: "backend '?masters'? has no server available"
  in: [{logs: "openshift-*-infra", container: haproxy}]
  cleared_by: 'Server masters/\S+ is UP'
  quiet_after: 1h
inputs:
  apiservers: {objects: Pod, namespace: openshift-kube-apiserver, name: kube-apiserver-*}
let:
  serving: apiservers.seen().exists(p, p.ready())
when:
  # A reloaded HAProxy starts with its servers up, and does not say so.
  - '!serving || recent(hit.last_seen, "10m")'
severity_when: {warning: serving}
sources:
  - {repo: haproxy/haproxy, release: v3.3.0, file: src/backend.c, text: 'has no server available'}
cases:
  - name: all three are down
    logs: &logs {openshift-kni-infra/haproxy-cp-a/haproxy: "2024-03-05T11:45:00.000000000Z [ALERT] (9) : backend 'masters' has no server available!"}
    expect: found
  - name: one came back
    logs:
      openshift-kni-infra/haproxy-cp-a/haproxy: |
        2024-03-05T11:45:00.000000000Z [ALERT] (9) : backend 'masters' has no server available!
        2024-03-05T11:46:00.000000000Z [WARNING] (9) : Server masters/cp-b is UP, reason: Layer7 check passed, code: 200
    expect: clear
  - name: the API servers are ready again
    objects:
      - {kind: Pod, metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: *logs
    expect: clear
  - name: it has just lost servers that are ready
    objects:
      - {kind: Pod, metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: {openshift-kni-infra/haproxy-cp-a/haproxy: "2024-03-05T11:58:00.000000000Z [ALERT] (9) : backend 'masters' has no server available!"}
    expect: found
    severity: warning
