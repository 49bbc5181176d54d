id: rbac-denied
title: RBAC forbids a component the access that it needs
component: errors
severity: error
role: class
explanation: >-
  The API server denies a request because no role grants that permission to the component's
  service account or user. Its role or role binding was deleted or changed, or never applied.
remediation: |
  Confirm the denial, and look for the binding that should grant it:
  $ oc auth can-i {{ hit.captures.verb }} {{ hit.captures.resource }} -A --as={{ hit.captures.user }}
  $ oc get clusterrolebindings,rolebindings -A -o wide
  Restore the role or binding. The platform puts its own back, unless something keeps removing it or its operator is unmanaged.
signature:
  pattern:
    - 'forbidden: User "(?<user>[^"]+)" cannot (?<verb>\w+) (?:resource |path )?"?(?<resource>[\w./-]+)'
    - 'user "(?<user>[^"]+)" .*is attempting to grant RBAC permissions not currently held'
  # An event that cannot be recorded breaks nothing.
  unless: 'User "system:anonymous"|Server rejected event'
  in: [{kind: "*"}, {logs: "*"}]
only_if_failing: true
when:
  # Some of the platform's healthy pods are denied something all their life.
  - hit.source != "log" || (hit.namespace != null && !is_platform(hit.namespace))
key: '{{ hit.captures.user.extract("^(system:(?:node|ovn-node|multus)):").orValue(hit.captures.user) }}'
message: '{{ hit.where }} is denied as {{ hit.captures.user }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/registry/rbac/validation/rule.go, text: 'is attempting to grant RBAC permissions not currently held'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go, text: 'User %q cannot %s resource %q in API group'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go, text: 'User %q cannot %s resource %q'}
cases:
  - name: an operator lost its binding
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z F0305 11:58:00.000000 1 a.go:1] configmaps is forbidden: User "system:serviceaccount:a:b" cannot list resource "configmaps" in API group ""
    expect: found
    says: 'can-i list configmaps'
  - name: a healthy pod is denied now and then
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:50:00.000000000Z request served
        2024-03-05T11:51:00.000000000Z request served
        2024-03-05T11:52:00.000000000Z request served
        2024-03-05T11:53:00.000000000Z request served
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] configmaps is forbidden: User "system:serviceaccount:a:b" cannot list resource "configmaps"
    expect: clear
  - name: a ready add-on cannot fill its cache
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps"
        2024-03-05T11:59:10.000000000Z failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps"
        2024-03-05T11:59:20.000000000Z failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps"
        2024-03-05T11:59:30.000000000Z failed to list *v1.ConfigMap: configmaps is forbidden: User "system:serviceaccount:shop:web" cannot list resource "configmaps"
    expect: found
  - name: a running platform pod keeps being denied
    logs: {openshift-console/console-1/console: "2024-03-05T11:57:00.000000000Z configmaps is forbidden: User \"system:serviceaccount:a:b\" cannot list resource \"configmaps\"\n2024-03-05T11:58:00.000000000Z configmaps is forbidden: User \"system:serviceaccount:a:b\" cannot list resource \"configmaps\"\n2024-03-05T11:59:00.000000000Z configmaps is forbidden: User \"system:serviceaccount:a:b\" cannot list resource \"configmaps\""}
    expect: clear
  - name: only an event was refused
    objects:
      - kind: ClusterOperator
        metadata: {name: dns}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'Server rejected event (will not retry!): events is forbidden: User "a" cannot create resource "events"'}
    expect: clear
