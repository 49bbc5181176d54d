id: webhook-unreachable
title: An admission webhook cannot be called, so the writes that it guards fail
component: errors
severity: error
role: class
proves_harm: true
explanation: >-
  The API server must ask this webhook before it accepts certain objects, and the webhook's
  service is gone, has no ready pods or does not answer. With failurePolicy Fail, each such write
  is rejected, the platform's own included. A CRD's conversion webhook is needed for reads too.
remediation: |
  Find the webhook's service, and see whether it has endpoints:
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=NAME:.metadata.name,HOOKS:.webhooks[*].name,SERVICES:.webhooks[*].clientConfig.service.name
  $ oc -n {{ hit.text.extract(r"\.([\w-]+)\.svc") }} get endpoints,pods
  Repair the service. If its product was uninstalled, save a copy of the leftover webhook configuration and delete it.
signature:
  pattern:
    - 'failed calling (?:admission )?webhook "(?<hook>[^"]+)"'
    - 'conversion webhook for (?<hook>[^\s,]+),? .*failed'
  unless: 'failing open'
  in: [{kind: "*"}, {logs: "*"}]
inputs:
  refusals: {pattern: 'Failed calling webhook, failing closed (?<hook>[^\s:]+)', in: [{logs: "*"}], per: [hook]}
let:
  is_closed: refusals.about(hit).seen().exists(r, r.captures.hook == hit.captures.hook)
  # The API server itself says that it refuses the writes, and has done so for a while.
  goes_on: hit.count >= 10 && recent(hit.last_seen, "15s")
  patience: 'cluster.changing || cluster.installing ? duration("20m") : goes_on ? duration("10s") : duration("30s")'
  is_refusing: hit.active && (is_closed || hit.text.contains("failing closed")) && hit.count >= 3 && age(hit.first_seen) - age(hit.last_seen) >= patience
when: is_refusing || hit.trouble() != "none"
severity_when:
  warning: '!is_refusing && (hit.trouble() == "warning" || (hit.source in ["log", "new_error"] && hit.ready()))'
key: '{{ hit.captures.hook }}'
culprit: hit.captures.hook
message: '{{ hit.where }} is blocked by webhook {{ hit.captures.hook }}: {{ hit.text.extract(r"(?:Post|failed to call).*").orValue(hit.text) }}'
explains: [tls-*, name-not-resolved]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/util/webhook/error.go, text: 'failed calling webhook'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/webhook_converter.go, text: 'conversion webhook for'}
cases:
  - name: the webhook has no pods
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://guard.policy.svc:443/v1": no endpoints available for service "guard"'
    expect: found
    says: 'oc -n policy get endpoints'
  - name: its pod is moving during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:58:00Z"
              message: 'failed calling webhook "check.example.com": EOF'
    expect: clear
  - name: ten minutes of an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:50:00Z"
              message: 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://guard.policy.svc:443/v1": no endpoints available for service "guard"'
    expect: found
    severity: warning
