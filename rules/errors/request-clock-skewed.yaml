id: request-clock-skewed
title: A cloud service rejects requests because the node's clock is wrong
component: errors
severity: error
role: class
explanation: >-
  The request's signature carries the node's time, and the service finds it too far from its own.
  The node's clock is skewed, as when NTP is blocked.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check chronyc tracking on the node, and give it a time server that it can reach.
signature:
  pattern: 'RequestTimeTooSkewed|Signature (?:expired|not yet current): '
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: vendor/github.com/aws/aws-sdk-go/aws/request/retryer.go, text: 'RequestExpired'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'RequestTimeTooSkewed: The difference between the request time and the current time is too large'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'the request has expired from the queue'
    expect: clear
