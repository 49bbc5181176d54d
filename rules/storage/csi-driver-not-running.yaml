id: csi-driver-not-running
title: The platform's CSI driver or its operator is not running
component: storage
severity: error
role: symptom
explanation: >-
  The storage operator starts an operator for the platform's CSI driver, which runs a controller and a
  pod on each node. One of these has no available pod, so volumes cannot be created, attached or
  mounted.
remediation: |
  Find the pod that is missing or not ready:
  $ oc -n openshift-cluster-csi-drivers get deployments,daemonsets,pods -o wide
  $ oc get clustercsidrivers -o yaml
signature:
  pattern:
    - 'Waiting for \w+ operator to report status'
    - 'Waiting for the DaemonSet to deploy the CSI Node Service'
    - 'ControllerServiceControllerAvailable: Waiting for Deployment'
  in: [{operator: storage, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-storage-operator, release: release-4.22, file: pkg/operator/csidriveroperator/crcontroller.go, text: 'Waiting for %s operator to report status'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/csi/csidrivernodeservicecontroller/csi_driver_node_service_controller.go, text: 'Waiting for the DaemonSet to deploy the CSI Node Service'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/deploymentcontroller/deployment_controller.go, text: '"Waiting for Deployment"'}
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
              message: 'AWSEBSCSIDriverOperatorCRAvailable: Waiting for AWSEBS operator to report status'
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
