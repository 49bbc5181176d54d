id: cluster-version-spec-invalid
title: ClusterVersion's spec is invalid, so the request in it is ignored
component: cluster-version
severity: warning
explanation: >-
  The cluster-version operator rejects a field of ClusterVersion's spec and carries on with the
  current release. Typically the requested version is not among the available updates, or matches
  several of them, and no image was given for it. The cluster ID must also be a UUID, and the upstream
  a URL.
remediation: |
  Compare the request with what is on offer:
  $ oc get clusterversion version -o jsonpath='{.spec}'
  $ oc adm upgrade
  Correct the field that the message names. `oc adm upgrade --clear` withdraws a bad request.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
when: cv.is("Invalid")
severity_when:
  error: cluster.update_requested
split_by: cv.condition('Invalid').message.gist()
message: "{{ cv.condition('Invalid').message }}"
evidence: cv.condition("Invalid")
cases:
  - name: a version that is not on offer
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Invalid, status: "True", message: 'The cluster version is invalid: spec.desiredUpdate.version: Invalid value: "4.14.99": when image is empty the update must be a previous version or an available update'}
    expect: found
    says: 4.14.99
  - name: the spec was corrected
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: Invalid, status: "False"}
    expect: clear
  - name: an update is requested
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - type: Invalid
              status: "True"
              message: 'The cluster version is invalid: spec.desiredUpdate.version: Invalid value: "4.14.99": when image is empty the update must be a previous version or an available update'
          desired: {version: 4.14.1}
        spec: {desiredUpdate: {version: 4.14.99}}
    expect: found
    severity: error
