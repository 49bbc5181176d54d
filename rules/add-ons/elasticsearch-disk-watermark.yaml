id: elasticsearch-disk-watermark
title: Elasticsearch's disk is too full to store logs
component: add-ons
severity: error
proves_harm: true
explanation: >-
  A node of the log store has passed a disk watermark. At the high one Elasticsearch places no more
  shards on it, and at the flood stage it makes the indices read-only, so new logs are refused.
remediation: |
  See how full the volumes are:
  $ oc -n openshift-logging get persistentvolumeclaims
  $ oc -n openshift-logging exec service/elasticsearch -c elasticsearch -- es_util --query=_cat/allocation
  Expand the volumes or shorten the retention policy. Elasticsearch 6 also needs index.blocks.read_only_allow_delete cleared afterwards.
  DANGER: Deleting indices frees space at once, and loses their logs.
signature:
  pattern:
    - '(?:flood stage|high) disk watermark \[[^\]]+\] exceeded on'
    - 'index read-only / allow delete'
    - 'disk usage exceeded flood-stage watermark'
  in: [{logs: openshift-logging}, {kind: "*"}]
severity_when: {warning: hit.text.contains("high disk watermark")}
cases:
  - name: the flood stage
    logs:
      openshift-logging/elasticsearch-cdm-1/elasticsearch: |
        2024-03-05T11:59:00.000000000Z flood stage disk watermark [95%] exceeded on [a] free: 8gb[4%], all indices on this node will be marked read-only
    expect: found
  - name: space was freed
    logs:
      openshift-logging/elasticsearch-cdm-1/elasticsearch: |
        2024-03-05T11:59:00.000000000Z low disk watermark [85%] no longer exceeded on [a]
    expect: clear
  - name: only the high watermark
    logs:
      openshift-logging/elasticsearch-cdm-1/elasticsearch: |
        2024-03-05T11:59:00.000000000Z high disk watermark [95%] exceeded on [a] free: 8gb[4%], all indices on this node will be marked read-only
    expect: found
    severity: warning
