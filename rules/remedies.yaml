# How the built-in rules' remedies are fitted to one cluster.

# `<node>` is the finding's own node, `<pool>` its pool, and `<pod>` a failing pod in the command's
# namespace. These stand for the finding's node if it has the role, and else for a ready one that has.
nodes:
  any-node: []
  control-plane-node: [master, control-plane]
  worker-node: [worker]

# The API is down if any one of these holds.
api_is_down:
  # So many of the pods with this container are down, and no control-plane node's is missing.
  pods:
    - {namespace: openshift-kube-apiserver, container: kube-apiserver, down: all}
    - {namespace: openshift-etcd, container: etcd, down: half}
  # One of these rules has an active finding.
  rules: [etcd-quorum-lost]
  # Likewise, if the input holds nothing that came through the API.
  rules_without_state:
    - apiserver-cannot-reach-etcd
    - apiserver-etcd-certificate-expired
    - api-load-balancer-has-no-backend
    - bootkube-failing
    - bootstrap-*
    - kubelet-cannot-reach-api
  # Likewise, if a journal has lines of these programs, which run only on an install's bootstrap host.
  programs_without_state: [bootkube.sh, bootstrap-pivot.sh, release-image-download.sh]

# Commands do not get through a node's kubelet if its Ready condition is Unknown, if it was not
# collected and a finding takes it down, or if one of these rules has an active error about it.
kubelet_is_silent:
  - crio-config-invalid
  - crio-not-running
  - kubelet-has-no-serving-certificate
  - kubelet-restart-loop
  - kubelet-serving-csrs-pending

# What a rule that describes the subject of any hit means, where that is no namespaced object.
instead:
  - command: '^oc describe node (?<node>\S+) -n default$'
    run: oc adm node-logs {node} -u kubelet -u crio --tail=200
  - command: '^oc describe (?<kind>clusteroperator|clusterversion|machineconfigpool) (?<name>\S+) -n default$'
    run: oc describe {kind} {name}

needs_api: '^oc '
needs_no_api: '^oc (image|adm release) '

# What to run on the node instead, when the API is down or, with `through_kubelet`, when that node's
# kubelet is silent. The first `command` that matches counts. The node is its capture `node`, or the
# node of its `namespace` and `pod`, or else a control-plane node. In `run`, `{name}` is a capture and
# `{name|default}` gives one a default. `options` are the command's own, by their spelling on the node.
over_ssh:
  - command: '^oc debug node/(?<node>\S+) -- chroot /host (?<rest>.+)'
    through_kubelet: true
    run: sudo {rest}
  - command: '^oc adm node-logs (?<node>[^-\s]\S*)(?<rest>.*)'
    through_kubelet: true
    run: sudo journalctl --no-pager{rest}
    options: {--tail=: --lines=}
  - command: '^oc -n (?<namespace>\S+) exec (?<pod>[^\s/]+)(?: -c (?<container>\S+))? -- (?<rest>.+)'
    through_kubelet: true
    run: sudo crictl exec $(sudo crictl ps -q --label io.kubernetes.pod.name={pod} --name ^{container|.*}$ | head -1) {rest}
  # The files are there even if CRI-O is down, and hold the previous instance too.
  - command: '^oc -n (?<namespace>\S+) logs (?<pod>[^-\s/][^\s/]*)(?: -c (?<container>\S+))?(?: --tail=(?<lines>\d+)| --\S+)*$'
    through_kubelet: true
    run: sudo sh -c 'tail -n {lines|200} /var/log/pods/{namespace}_{pod}*/{container|*}/*.log'
  - command: '^oc -n (?<namespace>openshift-(?:etcd|kube-apiserver)) logs -l \S+ -c (?<container>\S+)(?: --tail=(?<lines>\d+)| --\S+)*(?<rest> \|.*)?$'
    run: sudo sh -c 'tail -n {lines|200} /var/log/pods/{namespace}_*/{container}/*.log'{rest}
  - command: '^oc -n (?<namespace>\S+) describe pod (?<pod>\S+)$'
    run: sudo crictl ps -a --label io.kubernetes.pod.name={pod}
  - command: '^oc -n (?<namespace>openshift-(?:etcd|kube-apiserver|kube-controller-manager|kube-scheduler)) get pods\b'
    run: sudo crictl ps -a --label io.kubernetes.pod.namespace={namespace}
