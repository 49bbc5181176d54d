- id: OCPBUGS-49399
  title: The openshift-apiserver panics on an image import that yields neither an image nor an error
  component: openshift-apiserver
  seen: >-
    Importing a manifest list, from a registry that returns a bad sub-manifest, ends in a nil pointer
    dereference.
  fixes:
    - {id: OCPBUGS-49656, release: 4.16.35}
    - {id: OCPBUGS-49399, release: 4.17.16}
    - {id: OCPBUGS-45861, release: 4.19.0}
  failure: [crash]
  in: [{logs: openshift-apiserver, pod: apiserver-*, container: openshift-apiserver}]
  words: [nil pointer, importfromrepository, imagestreamimport, importer, manifest]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'importer\.\(\*ImageStreamImporter\)\.importFromRepository\('
    basis: quoted
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/openshift-apiserver/pkg/image/apiserver/importer.(*ImageStreamImporter).importFromRepository(...)
  source: [release notes 4.16, release notes 4.17, release notes 4.19, openshift/openshift-apiserver@fcee0c265f79]

- id: OCPBUGS-52312
  title: Image streams cannot import from a mirror when the source is set to NeverContactSource
  component: openshift-apiserver
  seen: >-
    The import is refused because the source registry is blocked, although a mirror has the image.
  fixes:
    - {id: OCPBUGS-61474, release: 4.16.49}
    - {id: OCPBUGS-53382, release: 4.17.40}
    - {id: OCPBUGS-52312, release: 4.18.7}
    - {id: OCPBUGS-44432, release: 4.19.0}
  failure: [log, degraded]
  in:
    - {logs: openshift-apiserver, pod: apiserver-*, container: openshift-apiserver}
    - {operator: openshift-samples}
    - {kind: ImageStream}
  feature: a mirror set with NeverContactSource
  words: [nevercontactsource, blocked, import, mirror, forbidden]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-63532
  title: The loopback certificate of aggregated API servers expires after a year without a restart
  component: openshift-apiserver
  seen: >-
    Aggregated API servers hold a certificate in memory for their own requests, and it is valid for only one
    year.
  fixes:
    - {id: OCPBUGS-74110, release: 4.16.57}
    - {id: OCPBUGS-66227, release: 4.17.48}
    - {id: OCPBUGS-63532, release: 4.20.5}
  failure: [degraded, log]
  in:
    - {logs: openshift-apiserver, pod: apiserver-*, container: openshift-apiserver}
    - {logs: openshift-oauth-apiserver}
  feature: an API server pod that has run for a year
  words: [loopback, certificate has expired, x509]
  source: [release notes 4.16, release notes 4.17, release notes 4.20]
