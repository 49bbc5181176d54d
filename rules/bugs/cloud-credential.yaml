- id: OCPBUGS-21745
  title: The Azure cloud controller manager has no role on an existing VNet
  component: cloud-credential
  seen: >-
    Its managed identity is not given access to the network, so it cannot manage LoadBalancer services.
  fixes:
    - {id: OCPBUGS-21745, release: 4.15.0}
  aliases: [OCPBUGS-21926]
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [Azure]
  feature: workload identity, an existing VNet and private publishing
  words: [authoriz, subnet, network, load balancer]
  source: [release notes 4.15, openshift/cloud-credential-operator@2c18aadc530c]

- id: OCPBUGS-25193
  title: Private Azure clusters with workload identity fail to install for lack of permissions
  component: cloud-credential
  seen: >-
    The credentials made for the operators omit network permissions that a private cluster needs.
  fixes:
    - {id: OCPBUGS-25193, release: 4.16.0}
  aliases: [OCPBUGS-28762]
  failure: [install-fails]
  in:
    - {kind: Install}
    - {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}
    - {operator: ingress}
  platform: [Azure]
  feature: a private cluster with workload identity
  words: [authoriz, subnets/join, virtualnetworks, permission]
  source: [release notes 4.16, openshift/machine-api-operator@e2b4537e57f4]

- id: OCPBUGS-28535
  title: The cloud credential operator panics when a bare-metal cluster is given an AWS root secret
  component: cloud-credential
  seen: >-
    The secret makes the operator look up the cluster's AWS region, and the Infrastructure status has no AWS
    part.
  fixes:
    - {id: OCPBUGS-28535, release: 4.16.0}
  failure: [crash]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
  feature: an AWS root secret on a cluster that is not on AWS
  words: [nil pointer, loadinfrastructureregion, aws-creds, region]
  text:
    pattern: 'nil pointer dereference'
    followed_by: '\.LoadInfrastructureRegion'
    basis: quoted
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 410 [running]:
      github.com/openshift/cloud-credential-operator/pkg/operator/utils/aws.LoadInfrastructureRegion(...)
  source: [release notes 4.16, openshift/cloud-credential-operator@5b3a050cfae7]

- id: OCPBUGS-30412
  title: The cloud credential operator degrades an hour after the GCP root credential is removed
  component: cloud-credential
  seen: >-
    In mint mode the removal should be harmless, but about an hour later the operator reports Degraded.
  fixes:
    - {id: OCPBUGS-30412, release: 4.15.3}
    - {id: OCPBUGS-28787, release: 4.16.0}
  failure: [degraded]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
    - {operator: cloud-credential}
  platform: [GCP]
  feature: mint mode with the root credential removed
  words: [root, gcp-credentials, custom role, mint]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-31924
  title: The cloud credential operator demands s3:HeadBucket, which does not exist
  component: cloud-credential
  seen: >-
    Its check of the root credential includes an action that AWS does not have, and the install fails.
  fixes:
    - {id: OCPBUGS-31924, release: 4.15.11}
    - {id: OCPBUGS-31678, release: 4.16.0}
  failure: [install-fails, degraded]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
    - {operator: cloud-credential}
  platform: [AWS]
  feature: mint mode
  words: ['s3:headbucket', permission, not allowed]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-34117
  title: The cloud credential operator logs errors for requests that have no STS role ARN
  component: cloud-credential
  seen: >-
    On STS clusters, each CredentialsRequest without awsSTSIAMRoleARN is reported as a failure, although there
    is nothing to do for it.
  fixes:
    - {id: OCPBUGS-36291, release: 4.15.22}
    - {id: OCPBUGS-34117, release: 4.16.2}
    - {id: OCPBUGS-33566, release: 4.17.0}
  aliases: [OCPBUGS-36716]
  failure: [log]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
    - {kind: CredentialsRequest}
  platform: [AWS]
  feature: STS
  words: [awsstsiamrolearn, credentialsprovisionfailure, sts]
  text:
    pattern: 'an empty awsSTSIAMRoleARN was found so no Secret was created'
    basis: derived
    sample: |
      level=error msg="error syncing credentials: an empty awsSTSIAMRoleARN was found so no Secret was created"
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/cloud-credential-operator@566e7f690a9c
    - openshift/cloud-credential-operator@2f29d9103ce2

- id: OCPBUGS-36834
  title: The cloud credential operator degrades when GCP calls a valid permission invalid
  component: cloud-credential
  seen: >-
    Google's API sometimes rejects a permission during the passthrough check. The operator keeps asking for
    it, and an install can fail.
  fixes:
    - {id: OCPBUGS-37288, release: 4.15.27}
    - {id: OCPBUGS-36834, release: 4.16.5}
    - {id: OCPBUGS-36140, release: 4.17.0}
  aliases: [OCPBUGS-37823]
  failure: [degraded, install-fails]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
    - {operator: cloud-credential}
  platform: [GCP]
  feature: passthrough mode
  words: [permission, not valid for this resource, passthrough]
  text:
    pattern: 'error testing permissions: .*Permission \S+ is not valid for this resource'
    basis: derived
    sample: |
      error testing permissions: googleapi: Error 400: Permission advisorynotifications.notifications.get is not valid for this resource., badRequest
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/cloud-credential-operator@cb6aa58bb79d
    - openshift/cloud-credential-operator@2fceb626332f

- id: OCPBUGS-41234
  title: The cloud credential operator exits at start on clusters with very many secrets
  component: cloud-credential
  seen: >-
    It asks for all secrets of all namespaces in a single call. The call times out, and the operator restarts
    and does the same again.
  fixes:
    - {id: OCPBUGS-41235, release: 4.15.32}
    - {id: OCPBUGS-41234, release: 4.16.12}
    - {id: OCPBUGS-41233, release: 4.17.0}
    - {id: OCPBUGS-39531, release: 4.18.0}
  aliases: [OCPBUGS-41236]
  failure: [crash]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
  feature: very many secrets
  words: [failed to list secrets, timeout, secrets]
  text:
    pattern: 'level=fatal msg="?failed to list secrets'
    basis: derived
    sample: |
      time="2024-08-01T10:00:00Z" level=fatal msg="failed to list secrets" error="the server was unable to return a response in the time allotted"
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cloud-credential-operator@a0245d57d1e6
    - openshift/cloud-credential-operator@b9f0efe5c620

- id: OCPBUGS-43821
  title: New permissions in a predefined GCP role stop the credential operator, and no workers come up
  component: cloud-credential
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
    - {release: release-4.14}
  aliases: [OCPBUGS-43856, OCPBUGS-43872]
  affects: '>=4.12 <4.15'
  source:
    - openshift/cluster-network-operator@49674fd253
    - openshift/machine-api-operator@001a53cdf8
    - openshift/machine-api-operator@4765fd5826
    - openshift/cluster-network-operator@df5cf2735b

- id: OCPBUGS-60970
  title: Operators lose access to AWS after ccoctl is run twice with a private S3 bucket
  component: cloud-credential
  seen: >-
    The second run sets a wrong OIDC issuer URL, so some operators can no longer authenticate.
  fixes:
    - {id: OCPBUGS-60970, release: 4.19.12}
  aliases: [OCPBUGS-60078, OCPBUGS-60971, OCPBUGS-60972, OCPBUGS-60973, OCPBUGS-60974, OCPBUGS-60975, OCPBUGS-61225]
  failure: [degraded]
  in:
    - {logs: openshift-cloud-credential-operator, pod: cloud-credential-operator-*, container: cloud-credential-operator}
    - {logs: openshift-machine-api, pod: machine-api-controllers-*, container: machine-controller}
    - {operator: image-registry}
    - {operator: ingress}
  platform: [AWS]
  feature: ccoctl run again with --create-private-s3-bucket
  words: [oidc, issuer, invalididentitytoken, webidentity]
  source:
    - release notes 4.19
    - openshift/cloud-credential-operator@e96f739604d6
    - openshift/cloud-credential-operator@a9ea5cf27ee6
    - openshift/cloud-credential-operator@b6e341569fed
    - openshift/cloud-credential-operator@eda2ed63d249
    - openshift/cloud-credential-operator@cffd42537ac6
    - openshift/cloud-credential-operator@b491a81980f1
    - openshift/cloud-credential-operator@054d34c70a06
