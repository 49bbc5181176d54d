id: machine-config-images-out-of-step
title: The machine-config operator and its list of images are from different releases
component: machine-config
severity: error
role: failure
explanation: >-
  The operator reads its operand and OS images from two ConfigMaps, and refuses one whose version
  differs from its own. That is normal for a moment in an update. When it lasts, the cluster-version
  operator has replaced only one of them.
remediation: |
  Compare the versions, and look for overrides:
  $ oc -n openshift-machine-config-operator get configmaps machine-config-operator-images machine-config-osimageurl -o yaml
  $ oc get clusterversion version -o jsonpath='{.spec.overrides}'
  $ oc adm upgrade
  Remove any override for these ConfigMaps or the operator's Deployment, or repair what stops the cluster-version operator from applying them.
signature:
  pattern: 'refusing to read (?:images\.json|osImageURL) version'
  in: [{operator: machine-config, source: condition}]
when: lasted(hit.first_seen, "10m")
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'refusing to read images.json version'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'refusing to read osImageURL version'}
cases:
  - name: the operand images
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Unable to apply 4.19.2: refusing to read images.json version "4.19.1", operator version "4.19.2"'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Unable to apply 4.19.2: refusing to read images.json version "4.19.1", operator version "4.19.2"'
    expect: clear
