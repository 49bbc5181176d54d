id: management-state-not-supported
title: An operator is set to a managementState that it does not support
component: operators
severity: error
explanation: >-
  Core operators cannot be removed, and some cannot be left unmanaged. This one's resource asks for
  such a state, so the operator is degraded.
remediation: |
  See which state it is:
  $ oc describe clusteroperator {{ hit.name }}
  Set spec.managementState back to Managed on the operator's resource named cluster.
signature:
  pattern:
    - '(?:Removed|Unmanaged) is not supported for [\w.-]+ operator'
    - 'Unsupported management state "[\w.-]+" for'
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/managementstatecontroller/management_state_controller.go, text: 'Removed is not supported for %s operator'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/managementstatecontroller/management_state_controller.go, text: 'Unmanaged is not supported for %s operator'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/managementstatecontroller/management_state_controller.go, text: 'Unsupported management state %q for'}
cases:
  - name: it is to be removed
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ManagementStateDegraded: Removed is not supported for kube-apiserver operator'
    expect: found
  - name: an unknown state
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ManagementStateDegraded: Unsupported management state "Force" for kube-apiserver operator'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'ManagementStateDegraded: Removed is not supported for kube-apiserver operator'
    expect: clear
