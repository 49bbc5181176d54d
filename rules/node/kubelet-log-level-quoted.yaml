id: kubelet-log-level-quoted
title: The kubelet does not start because its log level is in quotes
component: node
severity: error
reach: node
explanation: >-
  The kubelet's unit sets the log level with quotes around the number, and the systemd of RHEL
  workers passes them on. The kubelet cannot parse its -v flag and exits at once.
remediation: |
  On {{ hit.node }}, over SSH or the console, find the setting:
  $ systemctl cat kubelet
  Remove the quotes around the number, and run `systemctl daemon-reload` and `systemctl restart kubelet`. Move to a z-stream with the fix, or the machine config brings them back.
signature:
  pattern: 'invalid argument "\\*"\d+\\*"" for "-v, --v" flag'
  in: [{unit: kubelet}]
  cleared_by: 'Started kubelet'
bugs:
  - {id: BZ-1797908, fixed_in: [release-4.3, release-4.4]}
sources:
  - {repo: openshift/microshift, release: release-4.12, file: vendor/github.com/spf13/pflag/flag.go, text: 'invalid argument %q for %q flag'}
cases:
  - name: the quotes reach the kubelet
    cluster: {version: 4.3.1}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: F0305 11:59:00.000000 7 server.go:156] invalid argument "\"3\"" for "-v, --v" flag: strconv.ParseInt: parsing "\"3\"": invalid syntax
    expect: found
    bugs: {BZ-1797908: confirmed}
  - name: the level is accepted
    files:
      node.journal: |
        Mar 05 11:59:00 node-a hyperkube[7]: I0305 11:59:00.000000 7 flags.go:33] FLAG: --v="3"
    expect: clear
