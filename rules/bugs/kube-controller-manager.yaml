- id: OCPBUGS-19452
  title: A daemon set with maxSurge cannot finish its rollout after its tolerations change
  component: kube-controller-manager
  seen: >-
    Old pods stay on nodes where the new ones may not run, so the rollout never completes.
  fixes:
    - {id: OCPBUGS-19452, release: 4.15.0}
  failure: [not-ready]
  in: [{kind: DaemonSet}]
  feature: maxSurge on a daemon set
  words: [maxsurge, toleration, daemonset, misscheduled]
  source: [release notes 4.15]

- id: OCPBUGS-62053
  title: The cluster-policy-controller panics on an SCC that lists an unknown volume type
  component: kube-controller-manager
  seen: >-
    The controller that derives pod security labels from SCCs panics on a volume type that it does not know.
  fixes:
    - {id: OCPBUGS-62053, release: 4.20.0}
  failure: [crash]
  in: [{logs: openshift-kube-controller-manager, pod: kube-controller-manager-*, container: cluster-policy-controller}]
  words: [unknown volume type, convert_volumes, psalabelsyncer, scc]
  text:
    pattern: '[pP]anic.*unknown volume type:'
    basis: quoted
    sample: |
      panic: unknown volume type: example
  source: [release notes 4.20, openshift/cluster-policy-controller@47c783103216]
