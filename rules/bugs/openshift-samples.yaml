- id: OCPBUGS-55782
  title: The samples operator's Progressing condition seems to change all the time, and can fail an install
  component: openshift-samples
  seen: >-
    The transition time is renewed although the status stays the same, so the operator never looks settled.
  fixes:
    - {id: OCPBUGS-55800, release: 4.17.31}
    - {id: OCPBUGS-55782, release: 4.18.13}
    - {id: OCPBUGS-54591, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}, {operator: openshift-samples}]
  words: [openshift-samples, progressing, stable, lasttransitiontime]
  source: [release notes 4.17, release notes 4.18, release notes 4.19]
