id: ovn-ipsec-certificate-request-fails
title: OpenSSL refuses the IPsec pod's certificate request
component: network
severity: error
explanation: >-
  The script that requests a node's IPsec certificate gives openssl the same extension twice, which
  newer OpenSSL versions reject. The node gets no certificate, so its IPsec pod does not start and
  its encrypted tunnels are not set up.
remediation: |
  Confirm it:
  $ oc -n openshift-ovn-kubernetes logs {{ hit.pod }} -c {{ hit.container }} --tail=30
  The script is part of the release, and the operator undoes edits to it. Update to a z-stream that has the fix.
applies: cluster.network_type == "OVNKubernetes"
signature:
  pattern: ['Error adding request extensions defined via -addext', 'X509at_add1_attr_by_NID:duplicate attribute']
  in: [{logs: openshift-ovn-kubernetes}]
bugs:
  - {id: OCPBUGS-74401, fixed_in: [release-4.18, release-4.19, release-4.20, release-4.21, release-4.22]}
cases:
  - name: the request is refused
    cluster: {version: 4.20.3}
    logs: &logs {openshift-ovn-kubernetes/ovn-ipsec-host-x2x4z/ovn-keys: "2024-03-05T11:59:00.000000000Z Error adding request extensions defined via -addext"}
    expect: found
    bugs: {OCPBUGS-74401: confirmed}
  - name: the script traces its command
    logs: {openshift-ovn-kubernetes/ovn-ipsec-host-x2x4z/ovn-keys: "2024-03-05T11:59:00.000000000Z + openssl req -new -text -addext 'subjectAltName = DNS:node-a'"}
    expect: clear
  - name: the cluster runs another plugin
    cluster: {version: 4.20.3, network_type: Calico}
    logs: *logs
    expect: not_applicable
