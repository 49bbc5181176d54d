id: catalog-operator-unpack-jobs-panic
title: The catalog operator panics on duplicate bundle unpack jobs
component: operator-lifecycle-manager
severity: error
explanation: >-
  When one bundle has several unpack Jobs, the catalog operator sorts them by the time they failed.
  A Job that has not failed has no such time, and sortUnpackJobs panics on a nil pointer. The same
  Jobs are there at the next start, so no operator is installed or updated.
remediation: |
  Look for several Jobs with one bundle reference:
  $ oc get jobs -A -l operatorframework.io/bundle-unpack-ref --show-labels
  Delete those Jobs, and OLM unpacks the bundle afresh. Update to a release with the fix so that it does not recur.
signature:
  pattern: 'invalid memory address or nil pointer dereference'
  followed_by: 'sortUnpackJobs'
  in: [{logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
message: "{{ hit.where }} panics in sortUnpackJobs: {{ hit.text }}"
bugs:
  - id: OCPBUGS-79400
    evidence: derived
    affects: {running: ">=4.18 <4.22"}
    fixed_in: [4.18.38, 4.19.28, 4.20.18, 4.21.9]
    # The stack names the very function that the fix changed.
    confirmed_by: cluster.version != null || cluster.target_version != null
    to_confirm: Compare the cluster's version with the releases that have the fix.
cases:
  - name: the panic is in the sort
    cluster: {version: 4.19.10}
    logs: &logs
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z github.com/operator-framework/operator-lifecycle-manager/pkg/controller/bundle.sortUnpackJobs.func1(0x1, 0x0)
    expect: found
    bugs: {OCPBUGS-79400: confirmed}
  - name: a nil pointer elsewhere
    cluster: {version: 4.19.10}
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator/previous: |
        2024-03-05T11:58:00.000000000Z panic: runtime error: invalid memory address or nil pointer dereference
        2024-03-05T11:58:00.000000000Z main.main()
    expect: clear
  - name: the release is not known
    logs: *logs
    expect: found
    bugs: {OCPBUGS-79400: suspected}
