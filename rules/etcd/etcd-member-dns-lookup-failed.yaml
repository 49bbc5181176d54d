id: etcd-member-dns-lookup-failed
title: etcd's DNS records do not resolve, which blocks the move to IP addresses
component: etcd
severity: error
explanation: >-
  4.4 changes each etcd member's peer URL from a DNS name to an IP address, and looks the name up to
  find the member's node. The operator gets no answer for the etcd-N names, as happens when DNS is
  forwarded to servers that do not know the cluster's private zone.
remediation: |
  Read the DNS errors, and try one of the names from a control-plane node:
  $ oc describe clusteroperator etcd
  $ oc debug node/<control-plane-node> -- chroot /host getent hosts <etcd-0-name>
  Make the cluster's resolvers answer for the private zone's etcd records, and the operator carries on. A later 4.4.z does not depend on them.
signature:
  pattern: 'EtcdMemberIPMigratorDegraded: .*unable to locate a node for peerURL'
  in: [{operator: etcd, source: condition}]
bugs:
  - id: BZ-1869681
    evidence: derived
    affects: {source: "4.3", target: "4.4"}
    fixed_in: [release-4.4]
    ruled_out_by: cluster.platform != "Azure"
    confirmed_by: cluster.platform == "Azure" && cluster.target_version.in_range("4.4")
    to_confirm: Check that the cluster is on Azure, and that its virtual network forwards DNS to custom servers.
explains: [name-not-resolved]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.4, file: pkg/operator/etcdmemberipmigrator/etcdmemberipmigrator.go, text: 'unable to locate a node for peerURL'}
cases:
  - name: on Azure, on the way to 4.4
    cluster: {version: 4.3.28, target: 4.4.11, platform: Azure}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'EtcdMemberIPMigratorDegraded: unable to locate a node for peerURL=[https://etcd-0.example.com:2380], dnsErrors=[no such host]'}
    expect: found
    bugs: {BZ-1869681: confirmed}
  - name: a fixed release only notes the failed look-up
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "False"}
      - kind: Event
        metadata: {name: lookup, namespace: openshift-etcd-operator}
        type: Warning
        reason: MemberIPLookupFailed
        message: unable to locate a node for peerURL=[https://etcd-0.example.com:2380]
    expect: clear
  - name: on another platform
    cluster: {version: 4.3.28, target: 4.4.11, platform: AWS}
    objects: [*operator]
    expect: found
    bugs: {BZ-1869681: related}
  - name: the versions are unknown
    cluster: {platform: Azure}
    objects: [*operator]
    expect: found
    bugs: {BZ-1869681: suspected}
