id: config-version-not-supported
title: A program's configuration is in an API version that it does not read
component: errors
severity: error
role: class
explanation: >-
  The program decodes a configuration file or object, and does not know its kind in that apiVersion.
  The version was removed in this release, or is newer than the program.
remediation: |
  Read which kind and version it is:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  Rewrite that configuration in a version that this release supports, or remove the override that supplies it.
signature:
  pattern: 'no kind "\w+" is registered for version "'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/runtime/error.go, text: 'no kind %q is registered for version %q'}
cases:
  - name: a removed version
    objects:
      - kind: Pod
        metadata: {name: openshift-kube-scheduler-node-a, namespace: openshift-kube-scheduler}
        status: {containerStatuses: [{name: kube-scheduler, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-scheduler/openshift-kube-scheduler-node-a/kube-scheduler/previous: |
        2024-03-05T11:59:00.000000000Z Error: no kind "KubeSchedulerConfiguration" is registered for version "kubescheduler.config.k8s.io/v1beta1"
    expect: found
  - name: the server lacks the API
    objects:
      - kind: Pod
        metadata: {name: openshift-kube-scheduler-node-a, namespace: openshift-kube-scheduler}
        status: {containerStatuses: [{name: kube-scheduler, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-scheduler/openshift-kube-scheduler-node-a/kube-scheduler/previous: |
        2024-03-05T11:59:00.000000000Z Error: no matches for kind "Widget" in version "example.com/v1"
    expect: clear
