id: stored-object-undecodable
title: The API server cannot decode an object that is stored in etcd
component: errors
severity: error
role: class
explanation: >-
  Listing a resource fails on a stored object that cannot be decrypted or converted. Its encryption
  key is gone, its API version is no longer known, or its data is corrupt. One such object fails
  every list of that resource.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Restore the encryption key or the CRD version that the object was written with. Otherwise restore etcd from a backup.
signature:
  pattern:
    - 'unable to transform key "'
    - 'no matching (?:prefix found|key was found for the provided)'
    - 'request to convert CR (?:from|to) an invalid group/version'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
    - {logs: openshift-kube-apiserver}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/storage/etcd3/store.go, text: 'unable to transform key'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/options/encryptionconfig/config.go, text: 'no matching prefix found'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/converter.go, text: 'request to convert CR from an invalid group/version'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Internal error occurred: unable to transform key "/kubernetes.io/secrets/tools/a": no matching prefix found'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'no matching pods were found'
    expect: clear
