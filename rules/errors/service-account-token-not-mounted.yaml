id: service-account-token-not-mounted
title: A pod has no service account token to reach the API with
component: errors
severity: error
role: class
explanation: >-
  The in-cluster configuration cannot be loaded, because the token is not mounted or the API's
  address is not in the environment. automountServiceAccountToken is off, or the container started
  before the kubelet knew the kubernetes Service.
remediation: |
  Read the log of the instance that died:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=100
  Check automountServiceAccountToken on the pod and its service account, then delete the pod so that it is created anew.
signature:
  pattern:
    - 'serviceaccount/(?:token|ca\.crt|namespace): no such file or directory'
    - 'KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/rest/config.go, text: '/var/run/secrets/kubernetes.io/serviceaccount/token'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/rest/config.go, text: 'KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT must be defined'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: open /var/run/secrets/kubernetes.io/serviceaccount/token: no such file or directory
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: the token has expired
    expect: clear
