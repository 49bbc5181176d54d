id: cluster-hosted-dns-lacks-addresses
title: The load balancer addresses for cluster-hosted DNS are missing
component: machine-config
severity: error
explanation: >-
  With dnsType ClusterHosted, each node resolves the API and ingress names from addresses in the
  Infrastructure's status. Those load balancer IPs are not there, so the nodes' DNS configuration
  cannot be rendered.
remediation: |
  Look at cloudLoadBalancerConfig:
  $ oc get infrastructure cluster -o jsonpath='{.status.platformStatus}'
  The installer records the API addresses, and the ingress operator adds its own when its load balancer exists. Repair the one that is missing.
signature:
  pattern: 'IPs unavailable when the DNSType is ClusterHosted'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/template/render.go, text: 'IPs unavailable when the DNSType is ClusterHosted'}
cases:
  - name: on GCP
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              message: 'failed to execute template: GCP API Server IPs unavailable when the DNSType is ClusterHosted'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "False"
              message: 'failed to execute template: GCP API Server IPs unavailable when the DNSType is ClusterHosted'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
