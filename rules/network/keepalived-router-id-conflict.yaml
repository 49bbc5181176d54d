id: keepalived-router-id-conflict
title: Another VRRP group on the network uses the router id of the cluster's virtual IP
component: network
severity: error
proves_harm: true
explanation: >-
  On premises, keepalived holds the API and ingress virtual IPs, under router ids made from the
  cluster's name. It receives advertisements for the same id with another password or address, so a
  second cluster or router on the segment has the id too, and the address may flap or be held twice.
remediation: |
  See who sends the foreign advertisements:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c keepalived --tail=50
  Move one of the two to another network segment, or change the other device's router id. Two clusters collide when their names give the same id.
signature:
  pattern:
    - '[Rr]eceived an invalid passwd'
    - 'ip address associated with VRID \d+ not present in MASTER advert'
    - 'one or more VIP associated with VRID mismatch'
  in: [{logs: "openshift-*-infra", container: keepalived}]
  at_least: 3
inputs:
  operators: {objects: ClusterOperator}
severity_when:
  # The foreign packets are dropped, and often that is all.
  warning: operators.all(o, !o.is("Degraded") && !o.is_not("Available"))
explains: [connection-times-out, connection-refused, route-connections-cut, kubelet-cannot-reach-api, ingress-canary-failing, "*-route-unreachable"]
sources:
  - {repo: acassen/keepalived, release: v2.4.3, file: keepalived/vrrp/vrrp.c, text: 'received an invalid passwd'}
  - {repo: acassen/keepalived, release: v2.4.3, file: keepalived/vrrp/vrrp.c, text: 'ip address associated with VRID'}
cases:
  - name: foreign advertisements keep arriving
    logs: &logs
      openshift-kni-infra/keepalived-cp-a/keepalived: |
        2024-03-05T11:59:01.000000000Z Tue Mar  5 11:59:01 2024: (prod_API) received an invalid passwd!
        2024-03-05T11:59:02.000000000Z Tue Mar  5 11:59:02 2024: (prod_API) received an invalid passwd!
        2024-03-05T11:59:03.000000000Z Tue Mar  5 11:59:03 2024: (prod_API) received an invalid passwd!
    expect: found
  - name: an ordinary failover
    logs: {openshift-kni-infra/keepalived-cp-a/keepalived: "2024-03-05T11:59:00.000000000Z Tue Mar  5 11:59:00 2024: (prod_API) Master received advert from 192.0.2.11 with higher priority 70, ours 40"}
    expect: clear
  - name: every operator is well
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs: *logs
    expect: found
    severity: warning
