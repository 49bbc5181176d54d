id: release-crd-not-established
title: A CustomResourceDefinition of the release does not become established
component: cluster-version
severity: error
role: failure
explanation: >-
  The API server has stored the CRD but does not serve it, as happens when its names conflict with
  those of another CRD. The cluster-version operator waits for the Established condition.
remediation: |
  Read the NamesAccepted and Established conditions:
  $ oc get crd {{ hit.captures.crd }} -o jsonpath='{.status.conditions}'
  If another CRD of the same group has one of its names, ask that CRD's owner to rename or remove it.
signature:
  pattern: 'CustomResourceDefinition (?<crd>[\w.-]+) (?:Established=False|does not declare an Established status condition)'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
  at_least: 3
  within: 15m
when: '!cluster.installing || lasted(cluster.started, "40m")'
split_by: hit.captures.crd
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apiext.go, text: 'CustomResourceDefinition %s does not declare an Established status condition'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apiext.go, text: 'CustomResourceDefinition %s Established=%s'}
cases:
  - name: its names are taken
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:54:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:58:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
    expect: found
    says: 'crd machines.machine.openshift.io'
  - name: early in an install
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:50:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:54:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:58:00.000000000Z error running apply for customresourcedefinition "machines.machine.openshift.io" (200 of 903): CustomResourceDefinition machines.machine.openshift.io Established=False, NotAccepted: not all names are accepted
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: its names conflict
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: |
        2024-03-05T11:58:00.000000000Z error running apply: CustomResourceDefinition widgets.example.com Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:58:10.000000000Z error running apply: CustomResourceDefinition widgets.example.com Established=False, NotAccepted: not all names are accepted
        2024-03-05T11:58:20.000000000Z error running apply: CustomResourceDefinition widgets.example.com Established=False, NotAccepted: not all names are accepted
    expect: found
