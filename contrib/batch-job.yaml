# Runs `batch` in four shards. The volume holds the archives and paths.txt, which lists them by
# absolute path. Set the image and the claim, and keep `completions` equal to N in --shard.
apiVersion: batch/v1
kind: Job
metadata:
  name: must-diagnose-batch
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  # A shard that is retried resumes, and one that fails does not stop the others.
  backoffLimitPerIndex: 2
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: batch
          image: registry.example.com/must-diagnose:latest
          command: [must-diagnose]
          args:
            - batch
            - --paths-from=/data/paths.txt
            - --out-dir=/data/reports
            - --shard=$(SHARD)/4
            - --jobs=2
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            readOnlyRootFilesystem: true
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          # It must be ReadWriteMany.
          persistentVolumeClaim: {claimName: must-gathers}
