id: apiserver-requests-time-out
title: The API server keeps timing out on requests
component: kube-apiserver
severity: warning
role: symptom
explanation: >-
  Requests run past their deadline inside the API server, steadily and not just during a restart. It
  is waiting for something behind it, which is most often etcd, or it is short of CPU.
remediation: |
  See which requests time out, and how busy the control plane is:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --tail=300
  $ oc adm top nodes -l node-role.kubernetes.io/master
  If all kinds of request are affected, check etcd's disk latency. If only one kind is, look at the webhook or aggregated API that serves it.
signature:
  pattern: ['http: Handler timeout', 'etcdserver: request timed out']
  in: [{logs: "openshift-*apiserver"}]
  # One request that a client gives up on is logged three times.
  at_least: 30
  within: 10m
  lasting: 10m
  quiet_after: 3m
when:
  - cluster.failing || !(cluster.changing || cluster.installing)
  - lasted(cluster.installed, "30m")
  - hit.count * 60 >= age(hit.first_seen) - age(hit.last_seen)
key: "{{ hit.namespace }}"
message: "{{ hit.where }} has logged {{ hit.count }} timeouts: {{ hit.text }}"
sources:
  - {repo: openshift/etcd, release: openshift-4.22, file: api/v3rpc/rpctypes/error.go, text: 'etcdserver: request timed out'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/server/filters/timeout.go, text: 'http.ErrHandlerTimeout'}
cases:
  - name: all the time
    logs: &logs
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2024-03-05T11:40:00.000000000Z apiserver was unable to write a JSON response: http: Handler timeout
        2024-03-05T11:55:00.000000000Z http: Handler timeout
        2024-03-05T11:55:10.000000000Z http: Handler timeout
        2024-03-05T11:55:20.000000000Z http: Handler timeout
        2024-03-05T11:55:30.000000000Z http: Handler timeout
        2024-03-05T11:55:40.000000000Z http: Handler timeout
        2024-03-05T11:55:50.000000000Z http: Handler timeout
        2024-03-05T11:56:00.000000000Z http: Handler timeout
        2024-03-05T11:56:10.000000000Z http: Handler timeout
        2024-03-05T11:56:20.000000000Z http: Handler timeout
        2024-03-05T11:56:30.000000000Z http: Handler timeout
        2024-03-05T11:56:40.000000000Z http: Handler timeout
        2024-03-05T11:56:50.000000000Z http: Handler timeout
        2024-03-05T11:57:00.000000000Z http: Handler timeout
        2024-03-05T11:57:10.000000000Z http: Handler timeout
        2024-03-05T11:57:20.000000000Z http: Handler timeout
        2024-03-05T11:57:30.000000000Z http: Handler timeout
        2024-03-05T11:57:40.000000000Z http: Handler timeout
        2024-03-05T11:57:50.000000000Z http: Handler timeout
        2024-03-05T11:58:00.000000000Z http: Handler timeout
        2024-03-05T11:58:10.000000000Z http: Handler timeout
        2024-03-05T11:58:20.000000000Z http: Handler timeout
        2024-03-05T11:58:30.000000000Z http: Handler timeout
        2024-03-05T11:58:40.000000000Z http: Handler timeout
        2024-03-05T11:58:50.000000000Z http: Handler timeout
        2024-03-05T11:59:00.000000000Z http: Handler timeout
        2024-03-05T11:59:10.000000000Z http: Handler timeout
        2024-03-05T11:59:20.000000000Z http: Handler timeout
        2024-03-05T11:59:30.000000000Z http: Handler timeout
        2024-03-05T11:59:40.000000000Z http: Handler timeout
        2024-03-05T11:59:50.000000000Z http: Handler timeout
    expect: found
  - name: a client gave up once
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2024-03-05T11:58:00.000000000Z apiserver was unable to write a JSON response: http: Handler timeout
        2024-03-05T11:58:00.000000000Z apiserver was unable to write a JSON response: http: Handler timeout
        2024-03-05T11:58:00.000000000Z apiserver was unable to write a JSON response: http: Handler timeout
    expect: clear
  - name: in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    logs: *logs
    expect: clear
  - name: just after the install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - {state: Completed, version: 4.14.1, startedTime: "2024-03-05T11:00:00Z", completionTime: "2024-03-05T11:45:00Z"}
    logs: *logs
    expect: clear
  - name: a burst, long after an earlier timeout
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2024-03-05T09:40:00.000000000Z apiserver was unable to write a JSON response: http: Handler timeout
        2024-03-05T11:55:00.000000000Z http: Handler timeout
        2024-03-05T11:55:10.000000000Z http: Handler timeout
        2024-03-05T11:55:20.000000000Z http: Handler timeout
        2024-03-05T11:55:30.000000000Z http: Handler timeout
        2024-03-05T11:55:40.000000000Z http: Handler timeout
        2024-03-05T11:55:50.000000000Z http: Handler timeout
        2024-03-05T11:56:00.000000000Z http: Handler timeout
        2024-03-05T11:56:10.000000000Z http: Handler timeout
        2024-03-05T11:56:20.000000000Z http: Handler timeout
        2024-03-05T11:56:30.000000000Z http: Handler timeout
        2024-03-05T11:56:40.000000000Z http: Handler timeout
        2024-03-05T11:56:50.000000000Z http: Handler timeout
        2024-03-05T11:57:00.000000000Z http: Handler timeout
        2024-03-05T11:57:10.000000000Z http: Handler timeout
        2024-03-05T11:57:20.000000000Z http: Handler timeout
        2024-03-05T11:57:30.000000000Z http: Handler timeout
        2024-03-05T11:57:40.000000000Z http: Handler timeout
        2024-03-05T11:57:50.000000000Z http: Handler timeout
        2024-03-05T11:58:00.000000000Z http: Handler timeout
        2024-03-05T11:58:10.000000000Z http: Handler timeout
        2024-03-05T11:58:20.000000000Z http: Handler timeout
        2024-03-05T11:58:30.000000000Z http: Handler timeout
        2024-03-05T11:58:40.000000000Z http: Handler timeout
        2024-03-05T11:58:50.000000000Z http: Handler timeout
        2024-03-05T11:59:00.000000000Z http: Handler timeout
        2024-03-05T11:59:10.000000000Z http: Handler timeout
        2024-03-05T11:59:20.000000000Z http: Handler timeout
        2024-03-05T11:59:30.000000000Z http: Handler timeout
        2024-03-05T11:59:40.000000000Z http: Handler timeout
        2024-03-05T11:59:50.000000000Z http: Handler timeout
    expect: clear
