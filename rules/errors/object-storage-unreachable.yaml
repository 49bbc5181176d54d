id: object-storage-unreachable
title: The image registry cannot reach its object storage
component: errors
severity: error
role: failure
explanation: >-
  Requests to the S3, Azure Blob, Swift or GCS storage backend get no answer, so the registry's
  health check fails and it can neither serve nor store images. A firewall, proxy or private
  endpoint blocks the way, or the storage is down.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Request the storage endpoint with curl from a node. Open the path to it, or correct the endpoint and the proxy's noProxy.
signature:
  pattern:
    - '(?:s3aws|swift|azure|gcs): .*(?:send request failed|i/o timeout|connection refused|no route to host|ServiceUnavailable)'
    - '(?:\.blob\.core\.[\w.]+|\bs3[.-][\w.-]*amazonaws\.com|storage\.googleapis\.com)\S* .*(?:i/o timeout|connection refused|no route to host|TLS handshake timeout)'
  in: [{operator: image-registry, source: condition}, {namespace: openshift-image-registry, source: last_words}, {logs: openshift-image-registry}]
  # ClusterVersion fetches a release's signatures from a bucket too.
  unless: '[Pp]ull|reading blob|/signatures/'
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
explains: [connection-times-out, connection-refused]
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: vendor/github.com/aws/aws-sdk-go/aws/corehandlers/handlers.go, text: 'send request failed'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 's3aws: RequestError: send request failed'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 's3aws: Path not found'
    expect: clear
