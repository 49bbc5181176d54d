- id: OCPBUGS-29114
  title: vSphere control plane machines are made again without their static addresses
  component: control-plane-machine-set
  seen: >-
    On clusters installed with static addresses, the control plane machine set can create machines that have
    none.
  fixes:
    - {id: OCPBUGS-29114, release: 4.16.0}
  known_in: ['4.15']
  aliases: [OCPBUGS-28236, OCPBUGS-29236]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {kind: Machine}]
  platform: [VSphere]
  feature: static IP addresses
  words: [static ip, addressesfrompools, ipaddrs]
  source: [release notes 4.15, release notes 4.16, openshift/cluster-control-plane-machine-set-operator@4f10cb07618a]

- id: OCPBUGS-29249
  title: An unready control plane machine is deleted too early during a rollout
  component: control-plane-machine-set
  seen: >-
    If the set is edited while a machine is not ready, that machine goes before it has a successor, and
    several indexes are replaced together.
  fixes:
    - {id: OCPBUGS-29249, release: 4.16.0}
  aliases: [OCPBUGS-29419, OCPBUGS-30014, OCPBUGS-30156]
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {kind: ControlPlaneMachineSet}]
  words: [index, unready, replacement]
  source:
    - release notes 4.16
    - openshift/cluster-control-plane-machine-set-operator@673e7da36cad
    - openshift/cluster-control-plane-machine-set-operator@074a22ce411b
    - openshift/cluster-control-plane-machine-set-operator@492cc21b66ed

- id: OCPBUGS-32357
  title: A control plane machine set that names its vSphere template without a path is rejected
  component: control-plane-machine-set
  seen: >-
    The webhook accepts only full paths, so such a set can be neither changed nor deleted.
  fixes:
    - {id: OCPBUGS-32357, release: 4.15.11}
    - {id: OCPBUGS-32295, release: 4.16.0}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {kind: ControlPlaneMachineSet}]
  platform: [VSphere]
  words: [template, full path, webhook]
  text:
    pattern: 'template must be provided as the full path'
    basis: derived
    sample: |
      providerSpec.value.template: Invalid value: "demo-rhcos": template must be provided as the full path
  source: [release notes 4.15, release notes 4.16, openshift/cluster-control-plane-machine-set-operator@d6bb6fd8f222]

- id: OCPBUGS-32414
  title: The control plane machine set operator crash-loops on older vSphere clusters
  component: control-plane-machine-set
  seen: >-
    Clusters installed long ago have no vSphere section in the Infrastructure spec. The operator dereferences
    it anyway, and the update cannot go on.
  fixes:
    - {id: OCPBUGS-32414, release: 4.15.11}
    - {id: OCPBUGS-31808, release: 4.16.0}
  failure: [crash, update-stuck]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {operator: control-plane-machine-set}]
  platform: [VSphere]
  feature: a cluster whose Infrastructure has no vSphere platform spec
  words: [nil pointer, extractfailuredomain, vsphere, failuredomain]
  text:
    pattern: 'nil pointer dereference'
    followed_by: 'VSphereProviderConfig\.ExtractFailureDomain'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 240 [running]:
      github.com/openshift/cluster-control-plane-machine-set-operator/pkg/machineproviders/providers/openshift/machine/v1beta1/providerconfig.VSphereProviderConfig.ExtractFailureDomain(...)
  source: [release notes 4.15, release notes 4.16, openshift/cluster-control-plane-machine-set-operator@2b86969aeeee]

- id: OCPBUGS-34971
  title: The control plane machine set goes unavailable whenever a control plane node reboots
  component: control-plane-machine-set
  seen: >-
    A node that is briefly Ready=Unknown, as in any update, gives Available=False with UnavailableReplicas,
    and urgent alerts fire until it is back.
  fixes:
    - {id: OCPBUGS-34971, release: 4.15.19}
    - {id: OCPBUGS-34970, release: 4.16.0}
    - {id: OCPBUGS-20061, release: 4.17.0}
  aliases: [OCPBUGS-48211, OCPBUGS-48259, OCPBUGS-48325]
  failure: [degraded, alert]
  in: [{operator: control-plane-machine-set}]
  words: [unavailablereplicas, available replica, reboot]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/cluster-control-plane-machine-set-operator@783d9dd13445
    - openshift/cluster-control-plane-machine-set-operator@c5fb62818751
    - openshift/cluster-control-plane-machine-set-operator@fb7f08a2a6e8

- id: OCPBUGS-36225
  title: Differences in how vSphere paths are written make control plane machines roll
  component: control-plane-machine-set
  seen: >-
    Template and resource pool paths are compared as text, so a form such as the installer's doubled slash
    starts replacements that nobody asked for.
  fixes:
    - {id: OCPBUGS-36225, release: 4.15.21}
    - {id: OCPBUGS-24632, release: 4.15.32}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {kind: ControlPlaneMachineSet}]
  platform: [VSphere]
  words: [resourcepool, template, needsupdate, path]
  source: [release notes 4.15]

- id: OCPBUGS-50904
  title: Adding a subnet to a Nutanix control plane machine set hangs a machine or cuts off the cluster
  component: control-plane-machine-set
  seen: >-
    A subnet put ahead of the existing one leaves a control plane machine in Deleting. Sometimes the new
    machines appear in Nutanix but the cluster cannot be reached.
  workaround: >-
    Put new subnets after the existing one. Nothing is known to help when the cluster is unreachable.
  known_in: ['4.18']
  failure: [not-ready]
  in: [{logs: openshift-machine-api, pod: control-plane-machine-set-operator-*}, {kind: Machine}]
  platform: [Nutanix]
  feature: several subnets
  words: [subnet, deleting, nutanix]
  source: [release notes 4.18]
