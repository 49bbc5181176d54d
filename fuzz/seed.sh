#!/bin/bash
# Fills each target's corpus from testdata/ and the rules.
# Needs GNU tar, gzip, xz, zstd, bzip2 and python3.
set -euo pipefail
cd "$(dirname "$0")"
mkdir -p corpus/{archive,document,paste,log,journal,parts,tickets}
data=../testdata

operators=$data/stuck-update/cluster-scoped-resources/config.openshift.io/clusteroperators
for format in gnu pax ustar; do
    tar -C $operators --format=$format -b 1 -cf corpus/archive/$format.tar dns.yaml
done
for tool in gzip xz zstd bzip2; do
    $tool -c <corpus/archive/pax.tar >corpus/archive/tar.$tool
done
python3 -m zipfile -c corpus/archive/zip $operators/dns.yaml corpus/archive/tar.gzip
iconv -t UTF-16 $operators/dns.yaml >corpus/archive/utf-16
truncate -s 1M corpus/holes
echo end >>corpus/holes
for format in gnu pax; do
    tar -C corpus --sparse --format=$format -b 1 -cf corpus/archive/sparse-$format.tar holes
done
rm corpus/holes

find $data/stuck-update ../rules/node -name '*.yaml' -exec cp {} corpus/document \;
cp $data/reports/inconclusive.json corpus/document

# The tests of pasted text quote every form that it reads.
split -l 30 ../src/formats/paste/tests.rs corpus/paste/tests-
cp $operators/etcd.yaml corpus/paste

for file in "$data"/journals/*.log; do
    tail -n 6 "$file" >"corpus/log/${file##*/}"
done
cat ../src/formats/journal/{line,inner}/tests.rs ../src/base/version.rs | grep -o '"[^"]*"' | tr -d '"' |
    split -l 8 - corpus/log/tests-
printf '2024-03-05T07:08:09.1+00:00 stderr %s\n' 'P panic: fai' 'F led badly' 'F main' >corpus/log/cri

for file in "$data"/journals/{*.json,*.export,verbose.log}; do
    head -c 4096 "$file" >"corpus/journal/${file##*/}"
done
for file in "$data"/journals/*.xz; do
    xz -dc "$file" | python3 shrink_journal.py >"corpus/journal/$(basename "$file" .xz)"
done

cp corpus/archive/{tar.*,zip,pax.tar} corpus/parts
cp $data/tickets/*.{csv,json,xml} corpus/tickets
cp -r $data/seeds/{junit,transcript,text} corpus
