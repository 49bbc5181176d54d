- id: OCPBUGS-18954
  title: The cluster autoscaler operator locks up at start and never reports Available
  component: cluster-autoscaler
  seen: >-
    Under some start-up conditions the operator blocks on a lock, so its ClusterOperator stays unavailable and
    the cluster counts as degraded.
  fixes:
    - {id: OCPBUGS-18954, release: 4.15.0}
  failure: [degraded, not-ready]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-operator-*}, {operator: cluster-autoscaler}]
  words: [lock, startup, available]
  source: [release notes 4.15]

- id: OCPBUGS-23096
  title: The cluster autoscaler crashes on clusters whose nodes use CSI storage
  component: cluster-autoscaler
  seen: >-
    The autoscaler pod goes down when the nodes that it considers have CSI storage.
  fixes:
    - {id: OCPBUGS-23096, release: 4.15.0}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}]
  feature: nodes with CSI storage
  words: [csi, csinode, volume, nil pointer]
  source: [release notes 4.15]

- id: OCPBUGS-31421
  title: The cluster autoscaler panics on a machine set taint that has no value
  component: cluster-autoscaler
  seen: >-
    A taint's value is optional, but the autoscaler reads it as a string regardless. One such taint in a
    compute machine set brings the pod down.
  fixes:
    - {id: OCPBUGS-31421, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}]
  feature: a machine set taint without a value
  words: [taint, unstructuredtotaint, interface conversion, not string]
  text:
    pattern: 'interface conversion: interface \{\} is nil, not string'
    followed_by: 'clusterapi\.unstructuredToTaint'
    basis: derived
    sample: |
      panic: interface conversion: interface {} is nil, not string

      goroutine 79 [running]:
      k8s.io/autoscaler/cluster-autoscaler/cloudprovider/clusterapi.unstructuredToTaint(...)
  source: [release notes 4.16, openshift/kubernetes-autoscaler@c852679460d8]

- id: OCPBUGS-33885
  title: The autoscaler logs errors about node group options over and over
  component: cluster-autoscaler
  seen: >-
    The provider does not implement an optional call, and the autoscaler reports that as an error each time
    that it considers a scale-up.
  fixes:
    - {id: OCPBUGS-33885, release: 4.15.20}
    - {id: OCPBUGS-33932, release: 4.16.0}
    - {id: OCPBUGS-33592, release: 4.17.0}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}]
  words: [autoscaling options, not implemented, getoptions]
  text:
    pattern: 'Failed to get autoscaling options for node group \S+: Not implemented'
    basis: derived
    sample: |
      E0510 10:00:00.000000       1 orchestrator.go:503] Failed to get autoscaling options for node group MachineSet/openshift-machine-api/worker-a: Not implemented
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/kubernetes-autoscaler@13028d4afe6f]

- id: OCPBUGS-45929
  title: The autoscaler leaves PreferNoSchedule taints on nodes
  component: cluster-autoscaler
  seen: >-
    A limit of ten nodes per bulk operation means that some nodes keep the soft taint that was set during a
    scale-down.
  fixes:
    - {id: OCPBUGS-52329, release: 4.16.38}
    - {id: OCPBUGS-45929, release: 4.17.9}
    - {id: OCPBUGS-42132, release: 4.18.0}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}, {kind: Node}]
  words: [prefernoschedule, taint, bulk]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-53241
  title: One failed machine stops the autoscaler from scaling
  component: cluster-autoscaler
  seen: >-
    The autoscaler miscounts machines that are not running, and makes no more changes while a machine set
    holds a Failed one.
  fixes:
    - {id: OCPBUGS-54326, release: 4.16.39}
    - {id: OCPBUGS-54325, release: 4.17.25}
    - {id: OCPBUGS-53241, release: 4.18.9}
    - {id: OCPBUGS-11115, release: 4.19.0}
  failure: [not-ready, log]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}, {kind: Machine}]
  feature: a failed machine in an autoscaled machine set
  words: [failed machine, target size, node group]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-59260
  title: The last node of a machine set stays tainted once the set is at its minimum
  component: cluster-autoscaler
  seen: >-
    After scaling down to the minimum size, a miscount leaves a NoSchedule taint on the remaining node, and no
    pods land there.
  fixes:
    - {id: OCPBUGS-59267, release: 4.16.48}
    - {id: OCPBUGS-59266, release: 4.17.38}
    - {id: OCPBUGS-59260, release: 4.18.21}
    - {id: OCPBUGS-54231, release: 4.19.0}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}, {kind: Node}]
  words: [noschedule, taint, min size, scale down]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-60900
  title: A node keeps the ToBeDeletedByClusterAutoscaler taint after a scale-down
  component: cluster-autoscaler
  seen: >-
    Machines that are already being deleted are counted as present, so the autoscaler taints a node too many
    and leaves it unusable.
  fixes:
    - {id: OCPBUGS-60915, release: 4.16.49}
    - {id: OCPBUGS-60908, release: 4.18.24}
    - {id: OCPBUGS-60900, release: 4.19.11}
    - {id: OCPBUGS-60035, release: 4.20.0}
  failure: [log]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}, {kind: Node}]
  words: [tobedeletedbyclusterautoscaler, taint, deleting]
  source: [release notes 4.16, release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-73954
  title: The autoscaler may not read VolumeAttachments after an update
  component: cluster-autoscaler
  seen: >-
    The newer autoscaler needs access to VolumeAttachment objects, which its role does not grant.
  fixes:
    - {id: OCPBUGS-73954, release: 4.19.23}
  failure: [log, update-stuck]
  in: [{logs: openshift-machine-api, pod: cluster-autoscaler-default-*}]
  words: [volumeattachments, forbidden, rbac]
  source: [release notes 4.19]
