id: webhook-service-missing
title: A webhook points at a service that is missing or does not answer
component: kube-apiserver
severity: warning
explanation: >-
  The API server's operator probes the service of every admission and conversion webhook, and
  cannot reach this one. Unless the webhook is set to be ignored on failure, the next write that it
  guards will be rejected. An uninstalled product often leaves such a webhook behind.
remediation: |
  Find the webhook and its service:
  $ oc get kubeapiserver cluster -o jsonpath='{.status.conditions[?(@.type=="{{ report.type }}")].message}'
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=NAME:.metadata.name,HOOKS:.webhooks[*].name,POLICY:.webhooks[*].failurePolicy
  Repair the service. If its product was uninstalled, save a copy of the leftover webhook configuration and delete it.
inputs:
  servers: {objects: KubeAPIServer}
  validating: {objects: ValidatingWebhookConfiguration}
  mutating: {objects: MutatingWebhookConfiguration}
for_each:
  server: servers
  report: server.status.conditions.filter(c, c.type.endsWith("WebhookConfigurationError") && c.status == "True")
  line: report.message.split("\n")
let:
  hook: line.extract(r'^([\w.-]+):')
  policies: (validating.seen() + mutating.seen()).map(c, c.webhooks).flatten().filter(w, w.name == hook).map(w, w.failurePolicy)
when:
  - line.contains("unable to find service") || report.reason in ["WebhookServiceConnectionError", "WebhookServiceNotReady"]
  # The probe itself can distrust a service that the API server trusts.
  - '!line.contains("x509")'
  - policies.size() == 0 || policies.exists(p, p != "Ignore")
  - lasted(report, "15m")
key: "{{ hook }}"
message: "The API server's operator cannot reach a webhook: {{ line }}"
evidence: report
bugs:
  - {id: OCPBUGS-13946, evidence: generic}
explained_by: [webhook-unreachable]
cases:
  - name: the service was deleted
    objects:
      - &server
        apiVersion: operator.openshift.io/v1
        kind: KubeAPIServer
        metadata: {name: cluster}
        status:
          conditions:
            - type: ValidatingAdmissionWebhookConfigurationError
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'check.example.com: unable to find service guard.policy: service "guard" not found'
    expect: found
    says: guard.policy
  - name: its failures are ignored
    objects:
      - *server
      - {kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{name: check.example.com, failurePolicy: Ignore}]}
    expect: clear
  - name: only the probe distrusts it
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: KubeAPIServer
        metadata: {name: cluster}
        status:
          conditions:
            - type: MutatingAdmissionWebhookConfigurationError
              status: "True"
              reason: WebhookServiceConnectionError
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'check.example.com: x509: certificate signed by unknown authority'
    expect: clear
  - name: one service is missing and another does not answer
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: KubeAPIServer
        metadata: {name: cluster}
        status:
          conditions:
            - type: ValidatingAdmissionWebhookConfigurationError
              status: "True"
              reason: WebhookServiceNotReady
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: "a.example.com: dial tcp 192.0.2.7:443: connect: connection refused\nb.example.com: unable to find service guard.policy"
      - {kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{name: b.example.com, failurePolicy: Ignore}]}
    expect: found
    says: a.example.com
  - name: the condition has another reason
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: KubeAPIServer
        metadata: {name: cluster}
        status:
          conditions:
            - type: ValidatingAdmissionWebhookConfigurationError
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: "check.example.com: something else"
    expect: clear
  - name: it began a minute ago
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: KubeAPIServer
        metadata: {name: cluster}
        status:
          conditions:
            - type: ValidatingAdmissionWebhookConfigurationError
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'check.example.com: unable to find service guard.policy: service "guard" not found'
    expect: clear
