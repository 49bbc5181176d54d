id: dns-service-has-no-address
title: The cluster's DNS service has no IP address
component: dns
severity: error
role: failure
explanation: >-
  Every pod sends its queries to one fixed address of the service network, which the service
  dns-default must hold. That service is missing or has no address, so pods cannot resolve names.
remediation: |
  See whether it exists or another service has taken its address, and read the operator's error:
  $ oc get services -A
  $ oc -n openshift-dns-operator logs deployment/dns-operator -c dns-operator --tail=50
  Recreate any service that holds the tenth address of the service network, so that it gets another.
signature:
  pattern: 'No IP address is assigned to the DNS service'
  in: [{operator: dns, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-dns-operator, release: release-4.22, file: pkg/operator/controller/dns_status.go, text: 'No IP address is assigned to the DNS service.'}
cases:
  - name: the service is gone
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No IP address is assigned to the DNS service.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'No IP address is assigned to the DNS service.'}]}
    expect: clear
