id: release-cache-not-readable
title: The cluster-version operator may not read the release that it downloaded
component: cluster-version
severity: error
explanation: >-
  The release was pulled and unpacked into /etc/cvo/updatepayloads on the node, but the operator gets
  "permission denied" when it opens the files. The registry is not involved: the folder's permissions
  do not fit the user that the operator's pod runs as.
remediation: |
  Compare the pod's SCC and user with the folder's owner, mode and SELinux label:
  $ oc -n openshift-cluster-version get pods -l k8s-app=cluster-version-operator -o yaml
  $ oc debug node/{{ node }} -- chroot /host ls -lZ /etc/cvo/updatepayloads
  If the pod was admitted under a custom SCC, stop that SCC from applying to it and delete the pod. Otherwise restore the folder's permissions.
signature:
  pattern: '/etc/cvo/updatepayloads/\S+: permission denied'
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version, container: cluster-version-operator}]
inputs:
  pods: {objects: Pod, namespace: openshift-cluster-version, name: cluster-version-operator-*}
let:
  node: pods.seen().first().spec.nodeName
bugs:
  - {id: OCPBUGS-52258}
cases:
  - name: the metadata cannot be read
    origin: quoted
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.17.9}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Unable to download and prepare the update: stat /etc/cvo/updatepayloads/AbC/release-manifests/release-metadata: permission denied'}
      - {kind: Pod, metadata: {name: cluster-version-operator-1, namespace: openshift-cluster-version}, spec: {nodeName: master-0}}
    expect: found
    says: node/master-0
    bugs: {OCPBUGS-52258: confirmed}
  - name: the release is not there yet
    cluster: {version: 4.17.9}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z stat /etc/cvo/updatepayloads/AbC/release-manifests/release-metadata: no such file or directory'}
    expect: clear
