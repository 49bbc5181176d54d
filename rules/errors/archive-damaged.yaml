id: archive-damaged
title: A compressed file or archive is corrupt or cut short
component: errors
severity: error
role: class
explanation: >-
  The data cannot be unpacked: it is truncated, damaged, or not in the format that its name says. A
  download was interrupted or replaced by an error page, or the stored copy is corrupt.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Delete the damaged copy and fetch or build it again. If it comes from a mirror, check the mirror's copy.
signature:
  pattern:
    - 'gzip: invalid (?:header|checksum)'
    - 'archive/tar: invalid tar header'
    - 'flate: corrupt input before offset'
    - 'zip: not a valid zip file'
    - 'gzip: \S+ (?:not in gzip format|unexpected end of file)|tar: Unexpected EOF in archive'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: golang/go, release: go1.19.8, file: src/compress/gzip/gunzip.go, text: 'gzip: invalid header'}
  - {repo: golang/go, release: go1.19.8, file: src/archive/tar/common.go, text: 'archive/tar: invalid tar header'}
  - {repo: golang/go, release: go1.19.8, file: src/compress/flate/inflate.go, text: 'flate: corrupt input before offset'}
  - {repo: golang/go, release: go1.19.8, file: src/archive/zip/reader.go, text: 'zip: not a valid zip file'}
cases:
  - name: a container dies of it
    objects:
      - &pod
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: agent, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: unpacking the bundle: gzip: invalid header
    expect: found
  - name: a different error in similar words
    objects:
      - *pod
    logs:
      openshift-monitoring/agent-1/agent: |
        2024-03-05T11:58:00.000000000Z Error: gzip is turned off
    expect: clear
