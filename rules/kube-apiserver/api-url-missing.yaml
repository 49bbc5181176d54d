id: api-url-missing
title: The Infrastructure's status has no URL for the API
component: kube-apiserver
severity: error
explanation: >-
  The control-plane operators write kubeconfigs and certificates from apiServerURL and
  apiServerInternalURI in the Infrastructure named cluster. One of them is empty, so those cannot be
  made.
remediation: |
  Look at the status:
  $ oc get infrastructure cluster -o yaml
  The installer sets both. If the object was recreated or restored without its status, put the status back from a backup.
signature:
  pattern:
    - 'APIServer(?:Internal)?URL missing from infrastructure/cluster'
    - '/cluster: missing APIServerInternalURL'
  in: [{kind: ClusterOperator, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/configobservation/auth/auth_serviceaccountissuer.go, text: 'APIServerURL missing from infrastructure/cluster'}
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/nodekubeconfigcontroller/nodekubeconfigcontroller.go, text: 'APIServerInternalURL missing from infrastructure/cluster'}
  - {repo: openshift/cluster-kube-scheduler-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: '/cluster: missing APIServerInternalURL'}
cases:
  - name: for the API server
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'NodeKubeconfigControllerDegraded: APIServerInternalURL missing from infrastructure/cluster'
    expect: found
  - name: for the scheduler
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: infrastucture/cluster: missing APIServerInternalURL'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'NodeKubeconfigControllerDegraded: APIServerInternalURL missing from infrastructure/cluster'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
