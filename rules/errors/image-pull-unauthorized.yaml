id: image-pull-unauthorized
title: The registry rejects the credentials for an image pull
component: errors
severity: error
role: class
explanation: >-
  The registry answers "unauthorized" or "denied". The pull secret has no entry for this registry,
  or its token has expired or was revoked. Running pods go on, but no node can fetch an image that
  it lacks.
remediation: |
  List the registries that the cluster's pull secret covers, without printing the tokens:
  $ oc -n openshift-config extract secret/pull-secret --to=- | jq '.auths | keys'
  Put valid credentials for {{ registry }} into that secret, or into the pod's own pull secret.
signature:
  pattern:
    - '(?:[Pp]ull|reading manifest|initializing source|ErrImagePull).*(?:unauthorized: |authentication required|requested access to the resource is denied|403 \(?Forbidden)'
    - 'unable to retrieve auth token: invalid username/password'
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
let:
  registry: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
only_if_failing: true
key: '{{ registry.generalised() }}'
culprit: registry.extract('.*[.:].*')
message: '{{ hit.where }} may not pull from {{ registry }}: {{ hit.text.innermost() }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/errors.go, text: 'unable to retrieve auth token: invalid username/password'}
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'reading manifest %s in %s: %w'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/github.com/docker/distribution/registry/api/errcode/register.go, text: 'authentication required'}
cases:
  - name: the token was revoked
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'initializing source docker://images.example.com/a/b:1: reading manifest 1 in images.example.com/a/b: unauthorized: access to the requested resource is not authorized'
    expect: found
    says: 'from images.example.com'
  - name: a pod that is a minute old
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:59:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'Failed to pull image "images.example.com/a/b:1": unauthorized: not yet'
    expect: clear
