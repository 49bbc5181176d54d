id: log-collector-buffer-full
title: The log collector's buffer is full, so logs are delayed or lost
component: add-ons
severity: warning
role: failure
explanation: >-
  Fluentd keeps logs in a buffer until its output accepts them. The log store or forwarding target
  is down or too slow, and the buffer has overflowed.
remediation: |
  Find which output fails, and how:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} --all-containers --tail=100
  Repair or enlarge that output. A larger buffer only postpones the loss.
signature:
  pattern: 'BufferOverflowError'
  in: [{logs: openshift-logging}]
cases:
  - name: the output is stuck
    logs:
      openshift-logging/fluentd-1/fluentd: |
        2024-03-05T11:59:00.000000000Z [warn]: emit transaction failed: error_class=Fluent::Plugin::Buffer::BufferOverflowError error="buffer space has too many data"
    expect: found
  - name: a retry worked
    logs:
      openshift-logging/fluentd-1/fluentd: |
        2024-03-05T11:59:00.000000000Z [warn]: retry succeeded. chunk_id="5b"
    expect: clear
