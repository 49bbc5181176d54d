//! Replaces credentials, and nothing that a diagnosis needs, with `[masked]`.

use std::borrow::Cow;

use super::shapes::{self, MASKED};
use super::{assignments, idioms};

/// Masks the credentials in `text`. Masking the result again changes nothing.
///
/// Call it before shortening a text: half a credential may no longer look like one.
pub(crate) fn mask(text: &str) -> Cow<'_, str> {
    // Masking one secret can change how its neighbour reads, so repeat until nothing is found.
    // Real text needs one round; the bound keeps contrived text from taking quadratic time.
    const ROUNDS: usize = 8;
    let mut text = Cow::Borrowed(text);
    for _ in 0..ROUNDS {
        match mask_once(&text, |_| MASKED.into()) {
            Some(masked) => text = masked.into(),
            None => return text,
        }
    }
    MASKED.to_owned().into()
}

/// Masks the credentials that only neighbouring lines give away, such as a key's body or a value
/// below its name. Every line keeps its number and its indentation.
pub(crate) fn mask_lines(lines: &[String]) -> Vec<String> {
    let stand_in = |secret: &str| {
        let indents =
            secret.split('\n').skip(1).map(|line| &line[..line.len() - line.trim_start().len()]);
        indents.fold(MASKED.to_owned(), |above, indent| above + "\n" + indent + MASKED)
    };
    match mask_once(&lines.join("\n"), stand_in) {
        Some(masked) => masked.split('\n').map(Into::into).collect(),
        None => lines.to_vec(),
    }
}

fn mask_once(text: &str, stand_in: impl Fn(&str) -> String) -> Option<String> {
    let mut secrets = Vec::new();
    shapes::find(text, &mut secrets);
    assignments::find(text, &mut secrets);
    idioms::find(text, &mut secrets);
    secrets.retain(|secret| &text[secret.clone()] != MASKED);
    if secrets.is_empty() {
        return None;
    }
    secrets.sort_by_key(|secret| secret.start);
    secrets.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        kept.end = if touches { kept.end.max(next.end) } else { kept.end };
        touches
    });
    let mut out = String::with_capacity(text.len());
    let mut done = 0;
    for secret in secrets {
        out.push_str(&text[done..secret.start]);
        done = secret.end;
        out.push_str(&stand_in(&text[secret]));
    }
    Some(out + &text[done..])
}

#[cfg(test)]
mod tests {
    use base64::Engine;
    use base64::prelude::BASE64_STANDARD;
    use proptest::prelude::*;
    use sha2::{Digest, Sha384};

    use super::*;

    /// A line of a PEM body. Made here, so that no file of ours looks like a leaked key.
    fn body_line(seed: u32) -> String {
        BASE64_STANDARD.encode(Sha384::digest(seed.to_be_bytes()))
    }

    fn pem() -> String {
        let kind = "RSA PRIVATE KEY";
        let body = [body_line(1), body_line(2), "c2hvcnQ=".into()].join("\n");
        format!("-----BEGIN {kind}-----\n{body}\n-----END {kind}-----")
    }

    /// Checks a line in which each secret is marked `«so»`.
    #[track_caller]
    fn check(marked: &str) {
        let text = marked.replace(['«', '»'], "");
        let parts = marked.split(['«', '»']).enumerate();
        let expected: String = parts.map(|(i, s)| if i % 2 == 1 { MASKED } else { s }).collect();
        assert_eq!(mask(&text), expected);
        assert_eq!(mask(&expected), expected);
    }

    #[test]
    fn credentials_are_masked() {
        let lines = r#"
            {"auths":{"images.example":{"auth":"«dXNlcjpodW50ZXIy»","email":"a@example.com"}}}
            msg="{\"auths\":{\"images.example\":{\"auth\":\"«dXNlcjpodW50ZXIy»\"}}}"
            %7B%22images.example%22%3A%7B%22auth%22%3A%22«dXNlcjpodW50ZXIyMw%3D%3D»%22%7D
            source: data:,«%7B%22auths%22%3A%7B%22images.example%22%3A%7B%7D» mode: 420
            "data:text/plain;charset=utf-8;base64,«c29tZSBmaWxlIGNvbnRlbnQ=»"
            .dockerconfigjson: «eyJhdXRocyI6eyJxdWF5LmlvIjp7fX19»
            -H "Authorization: Bearer «opaque»" -H "Accept: */*"
            map[Authorization:[Basic «dXNlcjpwYXNz»]]
            sent Basic «dXNlcjpwYXNz» and bearer «abc123def456» to it
            got «eyJhbGciOiJub25lIn0.eyJzdWIiOiJleGFtcGxlIn0.c2ln» from the pod
            user token sha256~«aaaaBBBBccccDDDD_-11» was refused
            proxy http://user:«p@ss:w0rd»@proxy.example.com:3128/x is down
            redis://:«hunter2»@example.com and https://u:«ab/cd»@example.com
            level=info password=«hunter2» user=admin
            level=info password="«two \"quoted\" words»" user=admin
            {"password": "«swordfish»", "client_secret":"«a-b-c»", "token":"«abc»"}
            {Username:admin Password:«swordfish»}
            {Username:admin,Password:«sword,fish»,Port:1}
            password: «swordfish»
            - bindPassword: «c0rrect horse battery»
            logging in with password: «hunter2» as admin
            the kubeadmin password: «Abcde-fghij-12345-klmno»
            token: «abcdef.0123456789abcdef»
            secret=«hunter2» SESSION_SECRET=«0123abcd-0123-4567-89ab-0123456789ab»
            oauth-proxy --cookie-secret=«a-b» --password «hunter2» --token «abc» -v
            oc login -u kubeadmin -p «hunter2» https://api.example.com:6443
            curl -k -u admin:«hunter2» https://example.com
            GET /x?access_token=«abc»&watch=true&api_key=«k»&key=«0123456789abcdef»
            https://example.com/c?sv=2020-08-04&sig=«aB3%2Bx9Zk%3D»&se=2030
            https://example.com/o?X-Amz-Signature=«0123456789abcdef»
            AccountName=a;AccountKey=«aB3+x9Zk==»;EndpointSuffix=example.com
            id «AKIAIOSFODNN7EXAMPLE» aws_secret_access_key = «wJalrXUtnFEMI/K7MDENG»
            {"name":"DB_PASSWORD","value":"«hunter2»"}
            client-key-data: «c2hvcnQ=»
            HTTP_PROXY=bob:«hunter2»@proxy.example.com:3128 root:«hunter2»@tcp(db:3306)/x
            skopeo copy --src-creds=bob:«hunter2» && ipmitool -U admin -P «hunter2» power on
            https://«0123456789abcdefABCD»@example.com/a.git <password>«hunter2»</password>
            Env:[{DB_PASSWORD «hunter2» nil} {DB_USER bob nil}]
            data: "a: b\n  password: «correct horse»\nuser: c"
            DB_PASS=«hunter2» sshpass -p «hunter2» ssh a mysql -uroot -p«hunter2» shop
            https://bob:«p@ss/w0rd#1»@proxy.example.com:3128 said the password is «hunter2»
            data: "password:\n  «swordfish»\nsecretKey: |\n  «swordfish»\nuser: c"
            bootstrap token abcdef.«0123456789abcdef» https://api.telegram.org/bot«1:a-b»/getMe
            2020-03-12T10:20:41Z «q8Zr3KxW0bTn5VyLm2Hd7A==»
            «q8Zr3KxW0bTn5VyLm2Hd7A==»
        "#;
        lines.lines().map(str::trim).for_each(check);
    }

    #[test]
    fn diagnostic_text_is_left_alone() {
        let lines = r#"
            images.example/release@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
            docker://busybox:latest@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d
            docker://registry.example.com:5000/a/b@sha512:9f86d0
            version mismatch: expected 731d04247cc1f01bbeb4806755d80537d834c61d
            secret "etcd-client" not found
            missing secrets: [a b], secrets: etcd-all-certs-3
            [invalid bearer token, token lookup failed]: token has expired
            Failed to log in with password: incorrect
            failed to read password: no such file
            failed to get token: Post "https://oauth.example.com/token": EOF
            failed to fetch token: x509: certificate has expired
            "Syncing" secret="openshift-etcd/etcd-client" key="openshift-dns/default"
            Secret: kube-system/extension-apiserver-authentication
            metrics-secret: secret "metrics-secret" not found
            AutomountServiceAccountToken:nil,ImagePullSecrets:[]LocalObjectReference{}
            --token-file=/var/run/token --tls-private-key=/etc/tls/tls.key PWD=/root
            Operation cannot be fulfilled on secrets "next-private-key": the object has changed
            could not check password: 401 Unauthorized, could not read password: i/o timeout
            reason RouterCerts_NoRouterCertSecret::WellKnown_NotReady cookie=0xcfd7d13e, table=0
            the password is incorrect, password:\n  name: ldap-bind\n
            open /etc/passwd: read-only
            {"key":"node-role.kubernetes.io/master","secret":{"secretName":"a"}}
            oc login --token=$TOKEN --password=<password>
            the basic ClusterRole and Bearer authentication
            expected a -----BEGIN RSA PRIVATE KEY----- header
            /var/lib/containers/storage/overlay/l/QW3ZK7TRXN5BHD2YVMJ6LPCGFA/merged/usr/bin
            KubeControllerManagerStaticResourcesDegradedBecauseOfSyncErrorInController
        "#;
        for line in lines.lines().map(str::trim) {
            assert!(matches!(mask(line), Cow::Borrowed(_)), "{}", mask(line));
        }
    }

    #[test]
    fn a_flags_value_is_masked_as_the_next_item_of_a_list() {
        check("  - --password\n  - «swordfish»\n  - --use-token\n  - --port\n  - '80'");
        check(
            "[\"--password\", \"«swordfish»\", \"--token\",\n \"«abc»\", \"--use-token\", \"-v\"]",
        );
        check("give --password, --token or a key");
    }

    #[test]
    fn a_long_credential_is_masked_whole() {
        check(&format!("password=«{0}» token=\"«{0}»\"", "é1".repeat(5000)));
    }

    #[test]
    fn a_private_key_is_masked_in_every_form() {
        let pem = pem();
        check(&format!("wrote «{pem}» to disk"));
        check(&format!("\"«{}»\\n\"", pem.replace('\n', "\\n")));
        check(&format!("x «{}» y", pem.replace('\n', "%0A").replace(' ', "%20")));
        check(&format!("cut off: «{}»", &pem[..105]));
        check(&format!("tls.key: «{}»", BASE64_STANDARD.encode(&pem)));
    }

    #[test]
    fn lone_lines_of_a_key_are_masked() {
        let masked = |seed| mask(&format!("I0312 + {}", body_line(seed))) == "I0312 + [masked]";
        let missed = (0..10_000).filter(|&seed| !masked(seed)).count();
        assert!(missed <= 2, "{missed} of 10,000 lines were missed");
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(3000))]
        #[test]
        fn masking_twice_is_masking_once(
            text in concat!(
                r#"(password|token|secret|key|auth|sig|--|Bearer |://|@|data:,|%22|\[masked\]|"#,
                r#"eyJ|aB3xY9kQ2mZ7|value|é|日|[ =:"'\\&?,;/\n]|[ =:]|[a-z0-9]{1,9}){0,24}"#,
            )
        ) {
            let once = mask(&text);
            prop_assert_eq!(mask(&once), &*once);
        }
    }
}
