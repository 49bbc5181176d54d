id: cvo-local-apiserver-down
title: The cluster-version operator has no API server on its node
component: cluster-version
severity: error
explanation: >-
  This cluster-version operator reaches the API only through localhost, and the kube-apiserver on
  its node is missing or not ready. The rest of the cluster uses the other API servers and looks
  well, but no update request is noticed and ClusterVersion keeps its old status.
remediation: |
  Confirm that the operator shares its node with no ready kube-apiserver:
  $ oc -n openshift-cluster-version get pods -o wide
  $ oc -n openshift-kube-apiserver get pods -o wide
  Repair the kube-apiserver on {{ node }}. To get the update moving first, delete the pod {{ cvo }}, and repeat until its successor lands on another control-plane node.
inputs:
  cvos: {objects: Pod, namespace: openshift-cluster-version, labels: {k8s-app: cluster-version-operator}}
  pods: {objects: Pod, namespace: openshift-kube-apiserver, complete: true}
  versions: {objects: ClusterVersion}
for_each: {cvo: cvos}
let:
  node: cvo.spec.nodeName
  apiservers: pods.filter(p, p.metadata.labels.apiserver == "true" || p.metadata.labels.app == "openshift-kube-apiserver")
  local: apiservers.on(node)
when:
  - has(cvo.spec.nodeName) && !cvo.ended()
  - cvo.spec.containers.exists(c, c.env.exists(e, e.name == "KUBERNETES_SERVICE_HOST" && e.value == "127.0.0.1"))
  # Every rollout takes each API server down for a few minutes.
  - local.all(a, !a.ready() && lasted(a.condition("Ready"), "10m"))
  - apiservers.exists(a, a.ready())
  - '!cluster.installing'
severity_when:
  warning: '!cluster.update_requested && !cluster.updating'
message: "{{ cvo }} uses 127.0.0.1 on {{ node }}, where no kube-apiserver is ready"
evidence:
  - cvo
  - local.map(a, a.condition("Ready"))
  - versions.filter(v, cluster.update_requested).map(v, v.spec.desiredUpdate)
bugs:
  - id: BZ-1713228
    evidence: derived
    resolution: notabug
    confirmed_by: cluster.phase == "requested"
    to_confirm: Request an update, and see whether ClusterVersion's status.observedGeneration follows metadata.generation.
cases:
  - name: the request is never noticed
    objects:
      - &cvo
        kind: Pod
        metadata: {name: cluster-version-operator-1, namespace: openshift-cluster-version, labels: {k8s-app: cluster-version-operator}}
        spec: {nodeName: cp-a, containers: [{env: [{name: KUBERNETES_SERVICE_HOST, value: 127.0.0.1}]}]}
      - &elsewhere
        kind: Pod
        metadata: {name: kube-apiserver-cp-b, namespace: openshift-kube-apiserver, labels: {app: openshift-kube-apiserver}}
        spec: {nodeName: cp-b}
        status: {conditions: [{type: Ready, status: "True"}]}
      - &version
        kind: ClusterVersion
        metadata: {name: version}
        spec: {desiredUpdate: {version: 4.1.2}}
        status: {desired: {version: 4.1.0}, history: [{state: Completed, version: 4.1.0}]}
    expect: found
    severity: error
    says: on cp-a
    bugs: {BZ-1713228: confirmed}
  - name: the local API server has been restarting for two minutes
    objects:
      - *cvo
      - *elsewhere
      - kind: Pod
        metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver, labels: {apiserver: "true"}}
        spec: {nodeName: cp-a}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:58:00Z"}]}
    expect: clear
  - name: the API servers were not collected
    objects: [*cvo]
    expect: not_checked
  - name: the pod has ended
    objects:
      - kind: Pod
        metadata:
          name: cluster-version-operator-1
          namespace: openshift-cluster-version
          labels: {k8s-app: cluster-version-operator}
        spec: {nodeName: cp-a, containers: [{env: [{name: KUBERNETES_SERVICE_HOST, value: 127.0.0.1}]}]}
        status: {phase: Failed}
      - *elsewhere
      - *version
    expect: clear
  - name: it goes through the load balancer
    objects:
      - kind: Pod
        metadata:
          name: cluster-version-operator-1
          namespace: openshift-cluster-version
          labels: {k8s-app: cluster-version-operator}
        spec: {nodeName: cp-a, containers: [{env: [{name: KUBERNETES_SERVICE_HOST, value: api-int.example.com}]}]}
      - *elsewhere
      - *version
    expect: clear
  - name: no API server is ready anywhere
    objects:
      - *cvo
      - kind: Pod
        metadata:
          name: kube-apiserver-cp-b
          namespace: openshift-kube-apiserver
          labels: {app: openshift-kube-apiserver}
        spec: {nodeName: cp-b}
        status: {conditions: [{type: Ready, status: "False"}]}
      - *version
    expect: clear
  - name: in an install
    objects:
      - *cvo
      - *elsewhere
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.1.0, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: no update is requested
    objects:
      - *cvo
      - *elsewhere
      - {kind: ClusterVersion, metadata: {name: version}, status: {desired: {version: 4.1.0}, history: [{state: Completed, version: 4.1.0}]}}
    expect: found
    severity: warning
    bugs: {BZ-1713228: suspected}
