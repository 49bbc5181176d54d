- id: OCPBUGS-43312
  title: A node's CSR is not approved when its name and its machine's DNS name differ in case
  component: machine-approver
  seen: >-
    The approver compares the two names case-sensitively, so the request stays pending and the node does not
    join.
  fixes:
    - {id: OCPBUGS-44705, release: 4.15.39}
    - {id: OCPBUGS-44629, release: 4.16.24}
    - {id: OCPBUGS-43312, release: 4.17.2}
    - {id: OCPBUGS-36871, release: 4.18.0}
  aliases: [OCPBUGS-44774]
  failure: [not-ready]
  in: [{logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}]
  feature: upper-case letters in the host's DNS name
  words: [failed to find machine, csr, internaldns]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-machine-approver@08040be10eb9

- id: OCPBUGS-45918
  title: Serving certificates are not approved when the AWS DHCP domain name ends in a dot
  component: machine-approver
  seen: >-
    The machine's DNS name keeps the final dot and the kubelet's does not, so the names do not match and the
    install fails.
  fixes:
    - {id: OCPBUGS-46034, release: 4.15.42}
    - {id: OCPBUGS-45974, release: 4.16.28}
    - {id: OCPBUGS-45918, release: 4.17.9}
    - {id: OCPBUGS-45889, release: 4.18.0}
    - {id: OCPBUGS-45306, release: 4.19.0}
  aliases: [OCPBUGS-46057]
  failure: [install-fails, not-ready]
  in:
    - {logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}
    - {kind: Install}
  platform: [AWS]
  feature: a DHCP option set whose domain ends in a dot
  words: [dns name, not in machine names, csr, trailing]
  text:
    pattern: 'DNS name ''\S+[^.]'' not in machine names: .*[a-z]\.( |$)'
    basis: derived
    sample: |
      E1203 10:00:00.000000       1 csr_check.go:263] csr-x7k2p: DNS name 'ip-10-0-1-5.example.com' not in machine names: ip-10-0-1-5.ec2.internal ip-10-0-1-5.example.com.
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/cluster-machine-approver@a261f43b6e78
    - openshift/cluster-machine-approver@4c6b536bf9f5

- id: OCPBUGS-46429
  title: Pending CSRs of other signers make the machine approver stop approving
  component: machine-approver
  seen: >-
    Requests that the approver could never act on count toward its safety limit. On large clusters it then
    ignores those of nodes too.
  fixes:
    - {id: OCPBUGS-47704, release: 4.16.30}
    - {id: OCPBUGS-46429, release: 4.17.11}
    - {id: OCPBUGS-46425, release: 4.18.0}
    - {id: OCPBUGS-36404, release: 4.19.0}
  failure: [not-ready]
  in: [{logs: openshift-cluster-machine-approver, pod: machine-approver-*, container: machine-approver-controller}]
  feature: other signers with many pending CSRs
  words: [pending csrs, too many, signername]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/cluster-machine-approver@4c6b536bf9f5
