id: bare-metal-host-in-error
title: A bare-metal host is in error
component: machine-api
severity: error
role: failure
explanation: >-
  The bare-metal operator could not register, inspect, provision or power the host through its
  management controller (BMC). A host that is not yet provisioned cannot become a node. One that
  already is keeps running, but cannot be rebooted or fenced by the cluster.
remediation: |
  Read the error, and what Ironic logged about the host:
  $ oc -n {{ host.metadata.namespace }} describe baremetalhost {{ host }}
  $ oc -n openshift-machine-api logs deployment/metal3 --all-containers --tail=200
  For a registration or power error, check the BMC's address, credentials and certificate. For an inspection or provisioning error, watch the host boot on its console. The operator retries by itself.
applies: cluster.platform == "BareMetal"
inputs:
  hosts: {objects: BareMetalHost}
for_each: {host: hosts}
when: host.status.operationalStatus == "error" || host.status.errorType.orValue("") != ""
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing)
key: "{{ host.status.errorType }}"
split_by: host.status.errorMessage.gist()
message: "Host {{ host }} has a {{ host.status.errorType.orValue('failure') }}: {{ host.status.errorMessage.orValue('it gives no reason') }}"
evidence: host.status.errorMessage
explains: [machine-stuck-provisioning, machine-never-joined]
cases:
  - name: the image cannot be written
    objects:
      - &host
        kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, errorType: provisioning error, errorMessage: No suitable device was found for deployment, provisioning: {state: provisioning}}
    expect: found
    severity: error
    says: No suitable device
  - name: a host without a BMC, which is never managed
    objects:
      - {kind: BareMetalHost, metadata: {name: worker-0, namespace: openshift-machine-api}, status: {operationalStatus: discovered, errorType: "", provisioning: {state: unmanaged}}}
    expect: clear
  - name: another platform
    cluster: {platform: AWS}
    objects: [*host]
    expect: not_applicable
  - name: the host is already in service
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, errorType: provisioning error, errorMessage: No suitable device was found for deployment, provisioning: {state: provisioned}}
    expect: found
    severity: warning
