id: etcd-endpoints-invalid
title: The etcd-endpoints ConfigMap holds something that is not an IP address
component: etcd
severity: error
explanation: >-
  Each value in etcd-endpoints, and its bootstrap annotation, must be a bare IP address. One is
  invalid, as after an edit by hand, so the configuration of etcd and its clients cannot be generated.
remediation: |
  Compare the entries with the nodes' addresses:
  $ oc -n openshift-etcd get configmap etcd-endpoints -o yaml
  $ oc get nodes -l node-role.kubernetes.io/master -o wide
  Save the ConfigMap, then correct the entry to the member's address, with no scheme or port.
signature:
  pattern:
    - 'configmaps/etcd-endpoints contains invalid (?:bootstrap )?ip address'
    - 'configmaps/etcd-endpoints in the openshift-etcd namespace: \S* is not a valid IP address'
  in: [{kind: ClusterOperator, source: condition}, {operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'contains invalid ip address'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'contains invalid bootstrap ip address'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/configobserver/etcd/observe_etcd_endpoints.go, text: 'namespace: %v is not a valid IP address'}
cases:
  - name: a host name
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: configmaps/etcd-endpoints contains invalid ip address: master-0'
    expect: found
  - name: as the API server's operator words it
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'ConfigObservationDegraded: configmaps/etcd-endpoints in the openshift-etcd namespace: master-0 is not a valid IP address'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EnvVarControllerDegraded: configmaps/etcd-endpoints contains invalid ip address: master-0'
    expect: clear
