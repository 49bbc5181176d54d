id: html-instead-of-json
title: A server answers with an HTML page where JSON is expected
component: errors
severity: error
role: class
explanation: >-
  The reply begins with "<", so it is a web page and not the API's answer. The URL is wrong, or a
  proxy, firewall or load balancer on the way answers with its own error or login page.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Request the same URL with curl from a node, and read the page to see who sent it. Correct the URL, or exempt it from that proxy or filter.
signature:
  pattern: 'invalid character ''<'' looking for beginning of value'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/encoding/json/stream.go, text: 'looking for beginning of value'}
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
              message: 'fetching https://id.example.com/keys: invalid character ''<'' looking for beginning of value'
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
              message: 'invalid character ''x'' looking for beginning of value'
    expect: clear
