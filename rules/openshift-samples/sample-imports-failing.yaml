id: sample-imports-failing
title: The sample image streams cannot be imported, which degrades the samples operator
component: openshift-samples
severity: error
role: failure
explanation: >-
  The samples operator imports its image streams from Red Hat's registry or from the mirror in
  samplesRegistry, and those imports keep failing. Only the samples are affected, but a degraded
  operator holds up an install or update.
remediation: |
  Read the ImportImageErrorsExist condition, which has each stream's error:
  $ oc get configs.samples.operator.openshift.io cluster -o yaml
  Restore access to that registry, or list the streams in skippedImagestreams. On a disconnected cluster, set samplesRegistry to the mirror or managementState to Removed.
signature:
  pattern: ['Samples installed at \S+ with image import failures', '^FailedImageImports']
  in: [{operator: openshift-samples, condition: Degraded}]
inputs:
  configs: {objects: Config.samples.operator.openshift.io}
let:
  errors: configs.seen().filter(c, c.is("ImportImageErrorsExist")).map(c, c.condition("ImportImageErrorsExist"))
message: "{{ hit.reason }}: {{ errors.first().message.orValue(hit.text) }}"
evidence: errors
sources:
  - {repo: openshift/cluster-samples-operator, release: release-4.22, file: pkg/util/util.go, text: 'with image import failures'}
  - {repo: openshift/cluster-samples-operator, release: release-4.22, file: pkg/util/util.go, text: 'FailedImageImports'}
cases:
  - name: degraded by its imports
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-samples}
        status: {conditions: [{type: Degraded, status: "True", message: "Samples installed at 4.6.8, with image import failures for these imagestreams: ruby perl"}]}
      - &config
        kind: Config
        apiVersion: samples.operator.openshift.io/v1
        metadata: {name: cluster}
        status: {conditions: [{type: ImportImageErrorsExist, status: "True", message: "<imagestream/ruby>Internal error occurred: registry.example.com/ubi8/ruby-27:latest: Forbidden<imagestream/ruby>"}]}
    expect: found
    says: ruby-27
  - name: releases that only note a failed import
    objects:
      - *config
      - kind: ClusterOperator
        metadata: {name: openshift-samples}
        status: {conditions: [{type: Progressing, status: "False", message: "Samples installed at 4.14.8, with image import failures for these imagestreams: ruby"}]}
    expect: clear
