id: ingress-canary-failing
title: Routes cannot be reached from inside the cluster
component: ingress
severity: error
role: failure
explanation: >-
  The ingress operator requests its own canary route every minute, by way of the *.apps wildcard DNS
  name, the load balancer and the routers. Those requests keep failing, and the console and OAuth
  routes take the same path.
remediation: |
  Read how the requests fail:
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  $ oc -n openshift-ingress get pods,services -o wide
  For "no such host", create the wildcard record. For a timeout, a refusal or EOF, check that the load balancer sends ports 80 and 443 to the nodes that run routers, and that pods can reach it.
signature:
  pattern: 'Canary route checks for the default ingress controller are failing'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
inputs:
  errors:
    pattern: 'error sending canary HTTP [Rr]equest|expected canary request body|status code \d+: Canary route not available'
    in: [{operator: ingress}, {logs: openshift-ingress-operator}]
  operators: {objects: ClusterOperator, name: ingress}
let:
  error: errors.seen().filter(e, e.active).first()
when:
  - hit.source == "log" || hit.trouble() != "none"
severity_when:
  # The operator logs this every minute while it lasts, and for a while after a single node boots.
  warning: >-
    hit.source != "log" ? hit.trouble() == "warning"
    : (hit.count == 1 || !recent(hit.last_seen, "5m")) && operators.seen().exists(o, o.is_not("Degraded"))
message: "The canary route check keeps failing: {{ error.text.orValue(hit.text).innermost() }}"
evidence: error
explains: [oauth-route-unreachable]
explained_by: [tls-*, name-not-resolved]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/canary/controller.go, text: 'Canary route checks for the default ingress controller are failing'}
cases:
  - name: the load balancer drops the connection
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)"}]}
    logs: &logs {openshift-ingress-operator/ingress-operator-1/ingress-operator: &error '2024-03-05T11:59:00.000000000Z ERROR error performing canary route check {"error": "error sending canary HTTP request to canary.apps.example.com: EOF"}'}
    expect: found
    says: "canary.apps.example.com: EOF"
  - name: one request failed
    logs: {openshift-ingress-operator/ingress-operator-1/ingress-operator: *error}
    expect: clear
  - name: it passed, and the operator is well
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:51:00.000000000Z Canary route checks for the default ingress controller are failing
        2024-03-05T11:52:00.000000000Z Canary route checks for the default ingress controller are failing
    expect: found
    severity: warning
  - name: it has just begun during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:58:00Z", message: "CanaryChecksSucceeding=False (CanaryChecksRepetitiveFailures: Canary route checks for the default ingress controller are failing)"}]}
    logs: *logs
    expect: clear
