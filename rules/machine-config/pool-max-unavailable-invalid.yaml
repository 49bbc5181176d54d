id: pool-max-unavailable-invalid
title: A pool's maxUnavailable is neither a number nor a percentage
component: machine-config
severity: error
explanation: >-
  The controller cannot work out how many of the pool's nodes may be updated at once, so it updates
  none.
remediation: |
  Look at the values:
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,MAX:.spec.maxUnavailable
  Write a number without quotes, or a percentage such as "10%".
signature:
  pattern: '"maxUnavailable" invalid value for IntOrString'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/intstr/intstr.go, text: 'invalid value for IntOrString'}
cases:
  - name: a quoted number
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing machineconfigpool worker: "maxUnavailable" invalid value for IntOrString: invalid type: string is not a percentage
    expect: found
  - name: the pool is rolling
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Pool worker: 2 candidate nodes in 1 zones for update, capacity: 1
    expect: clear
