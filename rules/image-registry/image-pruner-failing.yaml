id: image-pruner-failing
title: The image pruner job fails, which degrades the registry operator
component: image-registry
severity: error
role: failure
explanation: >-
  The last run of the image-pruner CronJob failed. The registry itself still works, but its operator
  stays degraded until a run succeeds or the failed job is removed, and that holds up an update.
remediation: |
  Read why the job failed:
  $ oc -n openshift-image-registry get jobs,pods
  $ oc -n openshift-image-registry logs -l created-by=image-pruner --tail=50
  For invalid image references, set ignoreInvalidImageReferences in ImagePruner/cluster. If the cluster has no registry, set suspend there. Then delete the failed jobs to clear the condition.
signature:
  pattern: 'ImagePrunerDegraded: '
  in: [{kind: ClusterOperator}]
inputs:
  jobs: {objects: Job, namespace: openshift-image-registry, name: image-pruner-*}
  errors:
    pattern: ['^error: ', 'Error from server', 'Failed to build graph']
    in: &pruner [{logs: openshift-image-registry, container: image-pruner}]
  references: {pattern: 'invalid (container|docker) image reference', in: *pruner}
let:
  # The last error only sums up those before it.
  decisive: (errors.seen() + references.seen()).last()
split_by: decisive.gist()
message: "{{ decisive != null ? 'The pruner logs: ' + decisive.text : hit.text }}"
subjects: [hit, 'jobs.seen().filter(j, j.is("Failed"))']
evidence: [references.seen(), errors.seen()]
sources:
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/resource/clusteroperator.go, text: '"ImagePruner"'}
  - {repo: openshift/cluster-image-registry-operator, release: release-4.22, file: pkg/operator/clusteroperator.go, text: 'ImagePruner'}
  - {repo: openshift/oc, release: release-4.22, file: pkg/cli/admin/prune/images/images.go, text: 'Failed to build graph'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/cmd/util/helpers.go, text: 'Error from server'}
cases:
  - name: the job cannot reach the registry
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "True", message: "ImagePrunerDegraded: Job has reached the specified backoff limit"}]}
    logs:
      openshift-image-registry/image-pruner-28493280-x2x4z/image-pruner: |
        2024-03-05T00:00:10.000000000Z error: failed to ping registry https://image-registry.openshift-image-registry.svc:5000
    expect: found
    says: failed to ping registry
  - name: the last run succeeded
    objects:
      - kind: ClusterOperator
        metadata: {name: image-registry}
        status: {conditions: [{type: Degraded, status: "False", message: "ImagePrunerDegraded: Pruner completed successfully"}]}
    expect: clear
  - name: the bad reference is named, and not only the summing-up
    objects:
      - {kind: ClusterOperator, metadata: {name: image-registry}, status: {conditions: [{type: Degraded, status: "True", message: "ImagePrunerDegraded: Job has reached the specified backoff limit"}]}}
    logs:
      openshift-image-registry/image-pruner-1-x2x4z/image-pruner: |
        2024-03-05T11:58:00.000000000Z   Deployment[shop/app]: invalid container image reference " ": invalid reference format
        2024-03-05T11:58:01.000000000Z error: failed to build graph - no changes made
    expect: found
    says: "The pruner logs: Deployment[shop/app]"
