id: ingress-dns-zone-not-found
title: The DNS zone that the cluster is configured with does not exist
component: ingress
severity: error
role: class
explanation: >-
  The ingress operator writes the wildcard record into the public and private zones of the cluster's
  DNS configuration. The provider has no hosted zone with that id or those tags, or the id is
  malformed, so the record is not published and routes do not resolve.
remediation: |
  Compare publicZone and privateZone with the zones in the cloud account:
  $ oc get dns.config.openshift.io cluster -o yaml
  Restore the zone or its tags, or correct the entry. If you manage the record yourself, set the controller's dnsManagementPolicy to Unmanaged.
signature:
  pattern:
    - 'no matching hosted zone found'
    - 'invalid azure dns zone id'
    - 'invalid managedZone: '
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/dns/aws/dns.go, text: 'no matching hosted zone found'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/dns/azure/client/zone.go, text: 'invalid azure dns zone id'}
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/dns/gcp/provider.go, text: 'invalid managedZone: %s'}
cases:
  - name: the zone lost its tags
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z failed to publish DNS record to zone: failed to find hosted zone for record: no matching hosted zone found
    expect: found
  - name: an Azure id is malformed
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z failed to publish DNS record to zone: failed to parse zoneID: invalid azure dns zone id
    expect: found
  - name: a GCP id is malformed
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z failed to publish DNS record to zone: invalid managedZone: a/b
    expect: found
  - name: the record is written
    logs:
      openshift-ingress-operator/ingress-operator-1/ingress-operator: |
        2024-03-05T11:59:00.000000000Z published DNS record to zone
    expect: clear
