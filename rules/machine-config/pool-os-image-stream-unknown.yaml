id: pool-os-image-stream-unknown
title: A pool's OS image stream is not among those that the cluster has
component: machine-config
severity: error
role: failure
explanation: >-
  A pool takes its OS image from a stream of the OSImageStream object, and the controller cannot get
  the one that this pool needs. The pool is not rendered.
remediation: |
  Compare the pool's stream with those on offer:
  $ oc get machineconfigpool {{ hit.captures.pool }} -o jsonpath='{.spec.osImageStream}'
  $ oc get osimagestream cluster -o yaml
  Name an available stream, or remove the field to use the default.
signature:
  pattern: 'could not get OSImageStream(?:Set)? for pool (?<pool>[\w.-]+)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
when: lasted(hit.first_seen, "10m")
explains: [pool-cannot-render]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'could not get OSImageStream for pool'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/render/render_controller.go, text: 'could not get OSImageStreamSet for pool'}
cases:
  - name: an unknown name
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to render configuration for pool worker: could not get OSImageStreamSet for pool worker: stream rhel-11 not found'
    expect: found
    says: 'machineconfigpool worker'
  - name: it began a minute ago
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'Failed to render configuration for pool worker: could not get OSImageStreamSet for pool worker: stream rhel-11 not found'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
