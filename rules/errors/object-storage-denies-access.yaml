id: object-storage-denies-access
title: Object storage denies access to its bucket
component: errors
severity: error
role: class
explanation: >-
  The storage service is reachable, and refuses the request as forbidden. The key was rotated or
  lacks permission on the bucket, or a bucket policy or the storage account's firewall shuts the
  cluster out.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Check the credentials in the storage Secret, and the bucket's policy or the account's network rules.
signature:
  pattern:
    - 'AccessDenied: Access Denied|AllAccessDisabled|s3aws: (?:AccessDenied|Forbidden)'
    - 'AuthorizationPermissionMismatch|(?:Code[=:] ?"?|CODE: )(?:AuthorizationFailure|AccountIsDisabled)\b|Server failed to authenticate the request|KeyBasedAuthenticationNotPermitted'
  in: [{kind: "*"}, {logs: openshift-image-registry}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: vendor/github.com/Azure/go-autorest/autorest/adal/devicetoken.go, text: 'AccessDenied'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/storage/azure/azure.go, text: 'AuthorizationPermissionMismatch'}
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
              message: 's3aws: AccessDenied: Access Denied status code: 403'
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
              message: 'access logs are turned off'
    expect: clear
