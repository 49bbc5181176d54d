- id: OCPBUGS-56599
  title: An invalid secret name in a serving-cert annotation sends the service CA into a hot loop
  component: service-ca
  seen: >-
    The controller retries without end to create a secret that cannot have that name.
  fixes:
    - {id: OCPBUGS-61966, release: 4.20.0}
    - {id: OCPBUGS-56599, release: 4.21.1}
  failure: [log]
  in: [{logs: openshift-service-ca}]
  words: [serving-cert-secret-name, secret, invalid]
  source: [release notes 4.20, release notes 4.21]
