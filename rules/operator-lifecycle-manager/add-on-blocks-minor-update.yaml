id: add-on-blocks-minor-update
title: An installed add-on operator is incompatible with the next minor version
component: operator-lifecycle-manager
severity: info
explanation: >-
  The add-on's ClusterServiceVersion declares an olm.maxOpenShiftVersion below the next minor version.
  OLM therefore reports IncompatibleOperatorsInstalled, and a minor update is refused for as long as
  that version of the add-on is installed.
remediation: |
  List all the add-ons that object, and the channels that they follow:
  $ oc describe clusteroperator operator-lifecycle-manager
  $ oc get subscriptions.operators.coreos.com -A
  Update {{ hit.captures.csv.orValue('each of them') }} to a version that supports the next minor release, which may take a newer channel or approving an InstallPlan. If there is none, uninstall it. A requested update then starts by itself.
signature:
  pattern: &gate
    - '(?<csv>[\w.-]+/[\w.+-]+) is incompatible with OpenShift (?:minor )?versions greater than'
    - 'maximum supported OCP version for (?<csv>\S+) is'
    - 'ClusterServiceVersions blocking (?:cluster|minor version) upgrade'
    - 'IncompatibleOperatorsInstalled'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
    - {logs: openshift-cluster-version}
  unless: 'Upgradeable condition failed|force true'
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
  versions: {objects: ClusterVersion}
when: hit.source != "log" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
severity_when:
  error: refusals.seen().exists(r, r.source != "log") || (hit.source == "log" && hit.text.contains("Precondition"))
split_by: hit.captures.csv.extract('/([^.]+)')
culprit: hit.captures.csv
evidence: refusals
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.16, file: staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go, text: 'is incompatible with OpenShift minor versions greater than'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go, text: 'maximum supported OCP version for'}
  - {repo: openshift/operator-framework-olm, release: release-4.16, file: staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go, text: 'ClusterServiceVersions blocking cluster upgrade'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/openshift/helpers.go, text: 'ClusterServiceVersions blocking minor version upgrade'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/openshift/clusteroperator_controller.go, text: 'IncompatibleOperatorsInstalled'}
cases:
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.8.14}]
          conditions:
            - {type: Failing, status: "True", message: 'Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled": ClusterServiceVersions blocking cluster upgrade: shop/widgets.v1.2.0 is incompatible with OpenShift minor versions greater than 4.8'}
    expect: found
    severity: error
    says: Update shop/widgets.v1.2.0
  - name: no update is requested
    objects:
      - kind: ClusterOperator
        metadata: {name: operator-lifecycle-manager}
        status:
          conditions:
            - {type: Upgradeable, status: "False", message: maximum supported OCP version for shop/widgets.v2.0.0 is 4.16}
    expect: found
    severity: info
  - name: a patch update is refused for another reason
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: The update cannot be verified}
            - {type: Upgradeable, status: "False", message: maximum supported OCP version for shop/widgets.v2.0.0 is 4.16}
    expect: found
    severity: info
  - name: every add-on is compatible
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.16.1}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
      - kind: ClusterOperator
        metadata: {name: operator-lifecycle-manager}
        status:
          conditions:
            - {type: Upgradeable, status: "True"}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Precondition "ClusterVersionUpgradeable" failed because of "IncompatibleOperatorsInstalled"'}
    expect: clear
