id: instance-metadata-unreachable
title: A node cannot fetch its instance metadata
component: node
severity: error
reach: node
explanation: >-
  Afterburn reads the machine's hostname and addresses from the platform's metadata service at boot,
  and gave up. The service is out of reach, or the machine booted an image for another platform.
  Units that need the answer do not start, and the kubelet is among them.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the address that it tried, and the platform that the image is for:
  $ journalctl -b -t afterburn
  $ grep -o 'ignition.platform.id=[a-z]*' /proc/cmdline
  Restore the route to the metadata service, or boot the right platform's image. Then reboot.
signature:
  pattern: 'maximum number of retries \(\d+\) reached'
  in: [{unit: afterburn}]
  quiet_after: never
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
explains: [node-hostname-unset]
sources:
  - {repo: coreos/afterburn, release: v5.5.0, file: src/retry/mod.rs, text: 'maximum number of retries ({}) reached'}
cases:
  - name: the retries run out
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 afterburn[2200]: Caused by: maximum number of retries (10) reached
    expect: found
  - name: a retry works
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 afterburn[2200]: INFO Fetch successful
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
