id: image-pull-rate-limited
title: The registry rate-limits image pulls
component: errors
severity: error
role: class
explanation: >-
  The registry answers "too many requests". Anonymous and free accounts get few pulls per address,
  and all nodes behind one gateway share that allowance.
remediation: |
  See which image is being pulled:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Add credentials for {{ registry }} to the pull secret, or mirror the image. Pulls resume by themselves when the limit resets.
signature:
  pattern:
    - 'toomanyrequests'
    - '(?:[Pp]ull|reading manifest|initializing source|ErrImagePull).*(?:429 Too Many Requests|too many requests to registry)'
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
let:
  registry: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
only_if_failing: true
key: '{{ registry.generalised() }}'
culprit: registry.extract('.*[.:].*')
message: '{{ hit.where }} is throttled by {{ registry }}: {{ hit.text.innermost() }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/errors.go, text: 'too many requests to registry'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/github.com/docker/distribution/registry/api/errcode/register.go, text: 'TOOMANYREQUESTS'}
cases:
  - name: the anonymous allowance is used up
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'reading manifest 1 in images.example.com/a/b: toomanyrequests: You have reached your pull rate limit'
    expect: found
  - name: the API server throttles a client
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'the server has received too many requests and has asked us to try again later'
    expect: clear
