id: update-blocked-by-certificate-rotation-override
title: An unsupported certificate rotation setting blocks the next minor update
component: kube-apiserver
severity: warning
explanation: >-
  The unsupported-cert-rotation-config ConfigMap changes the lifetime of the control plane's
  certificates. It is meant for tests, and kube-apiserver reports Upgradeable=False while it exists.
remediation: |
  Look at it:
  $ oc -n openshift-config get configmap unsupported-cert-rotation-config -o yaml
  Delete it, and restart the pods of the kube-apiserver and kube-controller-manager operators.
signature:
  pattern: &gate 'CertRotationTimeUpgradeable: configmap\["[\w.-]+"\]/'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/certrotationtimeupgradeablecontroller/certrotationtime_upgradeable.go, text: 'configmap[%q]/%s .data['}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/certrotationtimeupgradeablecontroller/certrotationtime_upgradeable.go, text: '"CertRotationTimeUpgradeable"'}
cases:
  - name: the base is set
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'CertRotationTimeUpgradeable: configmap["openshift-config"]/unsupported-cert-rotation-config .data["base"]=="30s"'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: CertRotationTimeUpgradeable: configmap["openshift-config"]/unsupported-cert-rotation-config .data["base"]=="30s"'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: 'CertRotationTimeUpgradeable: configmap["openshift-config"]/unsupported-cert-rotation-config .data["base"]=="30s"'
    expect: clear
