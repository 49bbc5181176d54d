id: cvo-seccomp-profile-not-applied
title: Pod security rejects package-server-manager for a missing seccomp profile
component: cluster-version
severity: error
explanation: >-
  The release gives this Deployment a seccompProfile, but an earlier cluster-version operator did not
  copy that field into Deployments that already existed. The namespace now enforces the restricted pod
  security level, so no new pod is admitted and the update waits.
remediation: |
  Confirm that the pod template has no seccompProfile:
  $ oc -n openshift-operator-lifecycle-manager get deployment package-server-manager -o jsonpath='{.spec.template.spec.securityContext}'
  Add it with `oc -n openshift-operator-lifecycle-manager patch deployment package-server-manager -p '{"spec":{"template":{"spec":{"securityContext":{"seccompProfile":{"type":"RuntimeDefault"}}}}}}'`.
signature:
  pattern: 'pods "package-server-manager-\S*" is forbidden: violates PodSecurity "restricted:[^"]+": seccompProfile'
  in: [{kind: ClusterVersion}, {namespace: openshift-operator-lifecycle-manager}, {logs: openshift-cluster-version}]
only_if_claimed: true
bugs:
  - id: OCPBUGS-575
    affects: {running: "4.11 || 4.12"}
    fixed_in: [release-4.11, release-4.12]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/pod-security-admission/admission/admission.go, text: 'violates PodSecurity %q:'}
cases:
  - name: the update waits on the Deployment
    origin: quoted
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.11.5}]
          conditions:
            - {type: Failing, status: "True", message: 'deployment openshift-operator-lifecycle-manager/package-server-manager has a replica failure FailedCreate: pods "package-server-manager-1-x2x4z" is forbidden: violates PodSecurity "restricted:v1.24": seccompProfile (pod or container "package-server-manager" must set securityContext.seccompProfile.type)'}
    expect: found
    bugs: {OCPBUGS-575: confirmed}
  - name: only a warning about a level that is not enforced
    cluster: {version: 4.11.5}
    logs:
      openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z would violate PodSecurity "restricted:v1.24": seccompProfile (pod or container "package-server-manager" must set securityContext.seccompProfile.type)'
    expect: clear
