id: container-cannot-be-created
title: The runtime cannot create or start a container
component: workloads
severity: error
role: failure
explanation: >-
  The image is there, but the container fails before its program runs. The pod's status quotes the
  reason that the kubelet or the runtime gave.
remediation: |
  Read the reason, and what the runtime logged on that node:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc adm node-logs {{ hit.node }} -u crio --tail=200
signature:
  pattern: '.+'
  in: [{kind: Pod, source: container}]
only_if_failing: true
when:
  - hit.reason in ["CreateContainerError", "CreateContainerConfigError", "RunContainerError", "InvalidImageName"]
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
split_by: hit.gist()
message: '{{ hit.where }} ({{ hit.reason }}): {{ hit.text.innermost() }}'
explained_by: [crio-name-reserved]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_container.go, text: '"CreateContainerError"'}
cases:
  - name: the command does not exist
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: CreateContainerError
                  message: 'container create failed: executable file `serve` not found in $PATH'
    expect: found
    says: 'not found in $PATH'
  - name: it is only being created
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ContainerCreating
                  message: 'ContainerCreating'
    expect: clear
