id: control-plane-flag-rejected
title: A control-plane component rejects one of its own flags
component: kube-apiserver
severity: error
explanation: >-
  The API server, the controller manager and the scheduler exit at once on a command-line flag that is
  unknown or has an invalid value. Such a flag usually comes from unsupportedConfigOverrides. The
  rollout stops at the first node.
remediation: |
  Look for the flag among the overrides:
  $ oc get kubeapiserver,kubecontrollermanager,kubescheduler cluster -o custom-columns=KIND:.kind,OVERRIDES:.spec.unsupportedConfigOverrides
  Correct or remove {{ hit.captures.flag }} there, and the operator rolls out a new revision. Restart no other control-plane node meanwhile.
signature:
  pattern:
    - 'Error: unknown flag: (?<flag>[\w.-]+)'
    - 'Error: invalid argument ".*" for "(?:-\w, )?(?<flag>[\w.-]+)" flag'
    - '"command failed" err="(?:unknown flag: |invalid argument .* for "(?:-\w, )?)(?<flag>--[\w-]+)'
  unless: 'empty names list'
  in: [{logs: openshift-kube-apiserver}, {logs: openshift-kube-controller-manager}, {logs: openshift-kube-scheduler}]
split_by: hit.captures.flag
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/spf13/pflag/errors.go, text: 'unknown flag: --%s'}
  - {repo: openshift/microshift, release: release-4.16, file: vendor/github.com/spf13/pflag/flag.go, text: 'invalid argument %q for %q flag'}
cases:
  - name: a flag that was removed
    origin: quoted
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z Error: unknown flag: --enable-swagger-ui
    expect: found
    says: 'remove --enable-swagger-ui'
  - name: a bad value
    origin: quoted
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z Error: invalid argument "many" for "--max-requests-inflight" flag: strconv.ParseInt: parsing "many": invalid syntax
    expect: found
  - name: a flag is only deprecated
    logs:
      openshift-kube-apiserver/kube-apiserver-master-0/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z Flag --openshift-config has been deprecated, to be removed
    expect: clear
  - name: as an older release logs it
    logs:
      openshift-kube-scheduler/openshift-kube-scheduler-cp-a/kube-scheduler/previous: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 run.go:74] "command failed" err="unknown flag: --port"
    expect: found
  - name: kube-apiserver 1.34.3 with an unknown flag
    origin: quoted
    at: 2026-12-31T07:40:00Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:40:00.000000000Z Error: unknown flag: --no-such-flag
    expect: found
  - name: kube-apiserver 1.34.3 with a word for its log level
    origin: quoted
    at: 2026-12-31T07:40:00Z
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2026-12-31T07:40:00.000000000Z Error: invalid argument "x" for "-v, --v" flag: strconv.ParseUint: parsing "x": invalid syntax
    expect: found
