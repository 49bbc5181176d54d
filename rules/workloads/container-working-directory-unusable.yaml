id: container-working-directory-unusable
title: A container cannot enter its working directory
component: workloads
severity: error
explanation: >-
  The runtime changes to the image's WORKDIR, or the pod's workingDir, as the container's user. That
  user lacks permission to enter it, or it is not a directory, so the container never starts.
remediation: |
  Read the pod's user and working directory:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o yaml
  Pods usually run with an arbitrary user in group 0. Make the directory accessible to that group in the image, or set another workingDir.
signature:
  pattern: 'chdir to cwd \("[^"]*"\) set in config\.json failed'
  in: [{kind: Pod}]
only_if_failing: true
explains: [file-permission-denied]
sources:
  - {repo: opencontainers/runc, release: v1.1.4, file: libcontainer/init_linux.go, text: 'chdir to cwd (%q) set in config.json failed'}
cases:
  - name: a private home folder
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'container create failed: chdir to cwd ("/home/nonroot") set in config.json failed: permission denied'}}}]}
    expect: found
  - name: the command is missing
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'container create failed: exec: "agent": executable file not found in $PATH'}}}]}
    expect: clear
