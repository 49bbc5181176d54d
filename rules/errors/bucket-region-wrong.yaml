id: bucket-region-wrong
title: An S3 bucket is addressed in the wrong region
component: errors
severity: error
role: class
explanation: >-
  S3 answers that the bucket lives in another region or behind another endpoint than the one that is
  configured.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Set the bucket's real region, and its endpoint if one is given, in the storage configuration.
signature:
  pattern: 'BucketRegionError|PermanentRedirect: |AuthorizationHeaderMalformed.*the region \S+ is wrong|IllegalLocationConstraintException'
  in: [{kind: "*"}, {logs: openshift-image-registry}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: vendor/github.com/aws/aws-sdk-go/service/s3/unmarshal_error.go, text: 'BucketRegionError'}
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
              message: 'BucketRegionError: incorrect region, the bucket is not in ''us-east-1'' region'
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
              message: 'the region has three zones'
    expect: clear
