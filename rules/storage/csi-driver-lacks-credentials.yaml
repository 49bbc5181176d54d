id: csi-driver-lacks-credentials
title: The CSI driver waits for its cloud credentials
component: storage
severity: error
role: failure
explanation: >-
  The driver's operator asks for credentials with a CredentialsRequest, and deploys the driver once
  their secret exists. It does not exist yet, so volumes cannot be created or attached.
remediation: |
  See what became of the request:
  $ oc -n openshift-cloud-credential-operator get credentialsrequests
  $ oc describe clusteroperator cloud-credential
  In manual mode, create the secret that the request names in openshift-cluster-csi-drivers.
signature:
  pattern: 'Credentials not yet provisioned by cloud-credential-operator'
  in: [{operator: storage, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/csi/credentialsrequestcontroller/credentials_request_controller.go, text: 'Credentials not yet provisioned by cloud-credential-operator'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'ManilaCSIDriverOperatorCRAvailable: Credentials not yet provisioned by cloud-credential-operator'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
