id: etcd-tls-profile-unusable
title: The cluster's TLS security profile leaves etcd no usable cipher or version
component: etcd
severity: error
explanation: >-
  etcd takes its cipher suites and minimum TLS version from the API server's tlsSecurityProfile. etcd
  supports none of the ciphers in this profile, or not its version, so no new configuration is rolled
  out.
remediation: |
  Look at the profile:
  $ oc get apiserver cluster -o jsonpath='{.spec.tlsSecurityProfile}'
  Add a cipher such as ECDHE-RSA-AES128-GCM-SHA256 to a custom profile, or go back to the Intermediate one. The control plane then rolls out again.
signature:
  pattern:
    - 'no supported cipherSuites not found in observedConfig'
    - 'unable to compute ETCD_(?:TLS_MIN_VERSION|CIPHER_SUITES)'
    - 'couldn''t get (?:cipherSuites|minTLSVersion) from observedConfig'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'no supported cipherSuites not found in observedConfig'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'unable to compute ETCD_TLS_MIN_VERSION'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'unable to compute ETCD_CIPHER_SUITES'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'couldn''t get cipherSuites from observedConfig'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/etcdenvvar/etcd_env.go, text: 'couldn''t get minTLSVersion from observedConfig'}
cases:
  - name: no cipher is supported
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: no supported cipherSuites not found in observedConfig'
    expect: found
  - name: the version is unknown
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: unable to compute ETCD_TLS_MIN_VERSION: unknown TLS version'
    expect: found
  - name: the profile was not observed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: couldn''t get cipherSuites from observedConfig: wrong type'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: no supported cipherSuites not found in observedConfig'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
