id: live-rootfs-not-fetched
title: A machine that boots from the network cannot fetch its CoreOS rootfs image
component: install
severity: error
role: class
explanation: >-
  The live system downloads its root file system from coreos.live.rootfs_url. The server cannot be
  reached, or the image there is not of the same build as the kernel and initramfs, so the boot goes
  no further.
remediation: |
  In the machine's emergency shell, or from its console, read the URL and the addresses:
  $ cat /proc/cmdline
  $ ip -brief address
  Make the URL reachable from the machine's network, and serve the kernel, initramfs and rootfs of one build.
signature:
  pattern:
    - 'Couldn''t establish connectivity with the server specified by'
    - 'Couldn''t fetch, verify, and unpack image specified by'
  in: [{unit: "*"}]
  cleared_by: '(?:Finished|Started) Acquire [Ll]ive PXE rootfs'
sources:
  - {repo: coreos/fedora-coreos-config, release: testing-devel, file: overlay.d/05core/usr/lib/dracut/modules.d/35coreos-live/coreos-livepxe-rootfs.sh, text: 'Couldn''t establish connectivity with the server specified by'}
  - {repo: coreos/fedora-coreos-config, release: testing-devel, file: overlay.d/05core/usr/lib/dracut/modules.d/35coreos-live/coreos-livepxe-rootfs.sh, text: 'Couldn''t fetch, verify, and unpack image specified by'}
cases:
  - name: another build
    files:
      node.journal: |
        Mar 05 11:59:00 node-a coreos-livepxe-rootfs[7]: Couldn't fetch, verify, and unpack image specified by:
    expect: found
  - name: the download begins
    files:
      node.journal: |
        Mar 05 11:59:00 node-a coreos-livepxe-rootfs[7]: Fetching rootfs image from http://192.0.2.1/rootfs.img...
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
