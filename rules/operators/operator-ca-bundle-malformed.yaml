id: operator-ca-bundle-malformed
title: A CA bundle that an operator combines with others is malformed
component: operators
severity: error
explanation: >-
  The operator joins several config maps into one trusted CA bundle for its operand. This one does not
  hold valid PEM certificates, so the combined bundle is not updated.
remediation: |
  Read it:
  $ oc -n {{ hit.captures.project }} get configmap {{ hit.captures.name }} -o yaml
  If it is a copy of one of yours in openshift-config, such as the API server's clientCA, put valid PEM under ca-bundle.crt in the original.
signature:
  pattern: 'configmap/(?<name>[\w.-]+) in "(?<project>[\w-]+)" is malformed'
  in: [{kind: ClusterOperator}]
split_by: hit.captures.name
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/resourcesynccontroller/core.go, text: 'configmap/%s in %q is malformed'}
cases:
  - name: the user's client CA is not PEM
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: "configmap/client-ca": configmap/user-client-ca in "openshift-kube-apiserver" is malformed: data does not contain any valid RSA or ECDSA certificates'
    expect: found
    says: get configmap user-client-ca
  - name: the bundle cannot be written
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: "configmap/client-ca": etcdserver: request timed out'
    expect: clear
