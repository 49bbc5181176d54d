- id: OCPBUGS-48790
  title: The insights runtime extractor is slow to pick up a changed CA bundle
  component: insights
  seen: >-
    Data gathered soon after the cluster's CA bundle changes still meets the old one in that container.
  fixes:
    - {id: OCPBUGS-48790, release: 4.18.9}
  failure: [log]
  in: [{logs: openshift-insights}]
  feature: a custom CA bundle
  words: [insights-runtime-extractor, x509, ca bundle]
  source: [release notes 4.18]
