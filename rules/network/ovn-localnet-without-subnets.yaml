id: ovn-localnet-without-subnets
title: A localnet network without subnets crashes the OVN cluster manager
component: network
severity: error
explanation: >-
  A secondary network of the localnet topology needs nothing from the cluster manager when it has no
  subnets. These releases treat that as a fatal error at start, so ovnkube-control-plane crash-loops
  and the network operator cannot finish its rollout.
remediation: |
  Find the attachments with "topology": "localnet" and no "subnets":
  $ oc get network-attachment-definitions -A -o yaml
  Point the update at a release with the fix. Do not delete the attachments, which running virtual machines may be using.
applies: cluster.network_type == "OVNKubernetes"
signature:
  pattern: 'no cluster network controller to manage topology'
  in: [{logs: openshift-ovn-kubernetes}]
inputs:
  pods: {objects: Pod, namespace: openshift-ovn-kubernetes}
  attachments: {objects: NetworkAttachmentDefinition}
let:
  bare: attachments.seen().filter(a, a.spec.config.contains("localnet") && !a.spec.config.contains("subnets"))
when:
  # Later releases log the same text and carry on.
  - hit.text.contains("failed to run ovnkube") || pods.about(hit).exists(p, p.containers().exists(c, c.crashing()))
evidence: bare
only_if_claimed: true
bugs:
  - id: OCPBUGS-43454
    evidence: derived
    affects: {running: "4.17"}
    fixed_in: [4.17.7, 4.18.0]
    confirmed_by: bare.size() > 0
    to_confirm: Look for a NetworkAttachmentDefinition with the localnet topology and no subnets.
sources:
  - {repo: ovn-kubernetes/ovn-kubernetes, release: release-1.3, file: go-controller/pkg/networkmanager/api.go, text: 'no cluster network controller to manage topology'}
cases:
  - name: the manager crashes on the attachment
    cluster: {version: 4.16.20, target: 4.17.4}
    objects:
      - &pod
        kind: Pod
        metadata: {name: ovnkube-control-plane-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-cluster-manager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
      - &definition {kind: NetworkAttachmentDefinition, metadata: {name: vlan-7, namespace: vms}, spec: {config: '{"topology": "localnet"}'}}
    logs: &logs {openshift-ovn-kubernetes/ovnkube-control-plane-1/ovnkube-cluster-manager: "2024-03-05T11:59:00.000000000Z failed to create network vlan-7: no cluster network controller to manage topology"}
    expect: found
    bugs: {OCPBUGS-43454: confirmed}
  - name: the manager carries on
    cluster: {version: 4.17.4}
    objects:
      - kind: Pod
        metadata: {name: ovnkube-control-plane-1, namespace: openshift-ovn-kubernetes}
        status: {containerStatuses: [{name: ovnkube-cluster-manager, ready: true, state: {running: {}}}]}
    logs: *logs
    expect: clear
  - name: the cluster runs another plugin
    cluster: {version: 4.16.20, target: 4.17.4, network_type: Calico}
    objects: [*pod, *definition]
    logs: *logs
    expect: not_applicable
  - name: the attachments were not collected
    cluster: {version: 4.16.20, target: 4.17.4}
    objects: [*pod]
    logs: *logs
    expect: found
    bugs: {OCPBUGS-43454: suspected}
