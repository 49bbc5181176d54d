id: api-resource-not-served
title: A program asks for an API that the cluster does not serve
component: errors
severity: error
role: failure
explanation: >-
  The API server does not know the resource or version that the program lists. That API version was
  removed in this Kubernetes release, or its CustomResourceDefinition is not installed.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Check with oc api-resources. Update the program to one that uses a served version, or install the CRD.
signature:
  pattern:
    - '[Ff]ailed to (?:list|watch) \S+ .*the server could not find the requested resource'
    - 'the server doesn''t have a resource type "'
    - 'no matches for \S+, Resource='
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
when:
  # Too common to mean anything in a pasted log, where every pattern is tried.
  - hit.source == "last_words"
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/api/errors/errors.go, text: 'the server could not find the requested resource'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubectl/pkg/cmd/util/helpers.go, text: 'the server doesn''t have a resource type'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/api/meta/errors.go, text: 'no matches for %v'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 reflector.go:138] Failed to watch *v1beta1.CronJob: failed to list *v1beta1.CronJob: the server could not find the requested resource
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the server is currently unable to handle the request
    expect: clear
  - name: a log of unknown origin mentions it
    objects: [*pod]
    pasted: |
      E0305 11:58:00.000000 1 reflector.go:138] Failed to watch *v1beta1.CronJob: failed to list *v1beta1.CronJob: the server could not find the requested resource
    expect: clear
