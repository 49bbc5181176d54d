id: os-image-stream-unavailable
title: The machine-config operator cannot find the release's OS image streams
component: machine-config
severity: error
role: failure
explanation: >-
  The operator inspects the release image and the OS images in their registry to build the
  OSImageStream object. It found no usable stream, so pools have no OS image to render.
remediation: |
  Read the inspection errors:
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-operator -c machine-config-operator --tail=200
  Make sure that the release and its OS images are in the registry or mirror, and that the pull secret, proxy and trusted CAs let the operator's pod read them.
signature:
  pattern:
    - 'building the OSImageStream'
    - 'unable to retrieve any OSImageStream from the configured sources'
    - 'could not find default OSImageStream in the available streams'
    - 'error (?:updating|creating) the OSImageStream'
    - 'could not find the requested \S+ default stream in the list'
  in: [{operator: machine-config, source: condition}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/osimagestream_ocp.go, text: 'error building the OSImageStream'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/osimagestream/osimagestream.go, text: 'unable to retrieve any OSImageStream from the configured sources'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/osimagestream/osimagestream.go, text: 'could not find default OSImageStream in the available streams'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/osimagestream_ocp.go, text: 'error updating the OSImageStream: %w'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/osimagestream/osimagestream.go, text: 'could not find the requested %s default stream in the list'}
cases:
  - name: the registry is out of reach
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Unable to apply 4.22.1: error building the OSImageStream: timeout'
    expect: found
  - name: no source has any
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Unable to apply 4.22.1: unable to retrieve any OSImageStream from the configured sources'
    expect: found
  - name: there is no default
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Unable to apply 4.22.1: could not find default OSImageStream in the available streams'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Unable to apply 4.22.1: error building the OSImageStream: timeout'
    expect: clear
  - name: it cannot be stored
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.22.1 because: error updating the OSImageStream: Internal error occurred: resource quota evaluation failed'
    expect: found
  - name: the chosen default is not among the streams
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'could not find the requested rhel-11 default stream in the list of OSImageStreams [rhel-9 rhel-10]'
    expect: found
