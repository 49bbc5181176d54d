id: update-blocked-by-service-ca-override
title: An override that adds the service CA to token Secrets blocks the next minor update
component: kube-controller-manager
severity: warning
explanation: >-
  The controller manager's operator has an unsupported override that puts service-ca.crt into service
  account token Secrets. Later versions do not do that, so it reports Upgradeable=False.
remediation: |
  Look at the override:
  $ oc get kubecontrollermanager cluster -o jsonpath='{.spec.unsupportedConfigOverrides}'
  Have your workloads read the CA from an injected ConfigMap or their projected token volume, and then remove the override.
signature:
  pattern: &gate 'Disable the addition of the serving service ca to token secrets'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/cluster-kube-controller-manager-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'Disable the addition of the serving service ca to token secrets'}
cases:
  - name: it is set
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'Disable the addition of the serving service ca to token secrets by removing the override'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: Disable the addition of the serving service ca to token secrets by removing the override'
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
              message: 'Disable the addition of the serving service ca to token secrets by removing the override'
    expect: clear
