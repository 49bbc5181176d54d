id: ingress-dns-record-missing
title: The wildcard DNS record of an ingress controller is absent, or in no zone
component: ingress
severity: error
role: failure
explanation: >-
  Once the load balancer has an address, the ingress operator makes a DNSRecord for the wildcard
  name and publishes it to the cluster's zones. That record is missing, or no zone has confirmed it,
  so routes may not resolve.
remediation: |
  Look at the record and the zones, and at the operator's errors:
  $ oc -n openshift-ingress-operator get dnsrecords -o yaml
  $ oc get dns.config.openshift.io cluster -o yaml
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  Correct the zones or the operator's cloud credentials. If you manage the record yourself, set the controller's dnsManagementPolicy to Unmanaged.
signature:
  pattern:
    - 'The wildcard record resource was not found'
    - "The record isn't present in any zones"
    - 'Provisioning of the record is in an unknown state in some zones'
  in: [{operator: ingress, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'The wildcard record resource was not found.'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: "The record isn't present in any zones."}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/resources/status/status.go, text: 'Provisioning of the record is in an unknown state in some zones: %v'}
cases:
  - name: there is no record
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DNSReady=False (RecordNotFound: The wildcard record resource was not found.)'}]}
    expect: found
  - name: it is in no zone
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DNSReady=False (NoZones: The record isn''t present in any zones.)'}]}
    expect: found
  - name: a zone gives no answer
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DNSReady=False (UnknownZones: Provisioning of the record is in an unknown state in some zones: [{Z1 map[]}])'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: DNSReady=False (RecordNotFound: The wildcard record resource was not found.)'}]}
    expect: clear
