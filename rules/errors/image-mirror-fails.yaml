id: image-mirror-fails
title: The mirror registry fails, and the source registry is no fallback
component: errors
severity: error
explanation: >-
  The node asked the configured mirrors for the image first, and then its source registry. The error
  ends with the source's failure, which is normal on a disconnected cluster. The mirror's error, in
  the middle of the message, is the one to fix.
remediation: |
  See which mirrors apply, and try the mirror from a node:
  $ oc get imagedigestmirrorsets,imagecontentsourcepolicies -o yaml
  $ oc debug node/{{ hit.node }} -- chroot /host curl -sv https://{{ mirror }}/v2/
  {{ error.lookup(advice) }}
signature:
  pattern: 'Mirrors also failed: \['
  in: [{kind: "*"}, {logs: openshift-machine-config-operator}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
tables:
  advice:
    unknown authority: Add the mirror's CA to the config map that additionalTrustedCA names in image.config/cluster, under the mirror's host name.
    'x509: ': Give the mirror a current certificate for this name.
    unauthorized|authentication required|denied|username/password: Put valid credentials for the mirror into the Secret openshift-config/pull-secret.
    'lookup ': Give the nodes a DNS server that knows the mirror's name.
    '': Bring the mirror back, or open the path to it from the nodes. Behind a proxy, it may belong in noProxy.
let:
  mirror: hit.text.extract(r'Mirrors also failed:\s\[([^/\s]+)/')
  error: hit.text.extract(r'Mirrors also failed:\s\[\S+ (.*?)\](?:\)|\\n|$)')
only_if_failing: true
when:
  # A mirror that works and lacks the image is image-not-found.
  - error != null && !error.matches("manifest unknown|name unknown|not found")
key: '{{ mirror.generalised() }}'
message: "{{ hit.where }} cannot pull from the mirror {{ mirror }}: {{ error.innermost() }}"
explains: [image-pull-*]
explained_by: [coredns-*, node-resolv-conf-missing, proxy-connection-fails, registry-serves-plain-http]
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/docker_image_src.go, text: 'Mirrors also failed:'}
cases:
  - name: the mirror is not trusted, and the source does not resolve
    objects:
      - kind: Pod
        metadata: &pod {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          phase: Pending
          containerStatuses:
            - name: console
              state:
                waiting:
                  reason: ErrImagePull
                  message: '(Mirrors also failed: [mirror.example.com:5000/ocp/release@sha256:0a1b: pinging container registry mirror.example.com:5000: Get "https://mirror.example.com:5000/v2/": x509: certificate signed by unknown authority]): source.example.com/ocp/release@sha256:0a1b: pinging container registry source.example.com: Get "https://source.example.com/v2/": dial tcp: lookup source.example.com on 192.0.2.53:53: no such host'
    expect: found
    says: "the mirror mirror.example.com:5000: pinging"
  - name: the mirror lacks the image
    objects:
      - kind: Pod
        metadata: *pod
        status:
          phase: Pending
          containerStatuses:
            - name: console
              state:
                waiting:
                  reason: ErrImagePull
                  message: '(Mirrors also failed: [mirror.example.com:5000/ocp/release@sha256:0a1b: reading manifest sha256:0a1b in mirror.example.com:5000/ocp/release: manifest unknown]): source.example.com/ocp/release@sha256:0a1b: dial tcp 192.0.2.9:443: i/o timeout'
    expect: clear
