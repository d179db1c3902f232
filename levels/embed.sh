#!/bin/sh
# Writes the C file that compiles the shipped stages in.
# Usage: embed.sh FOLDER levels/FILE...
set -eu
folder=$1
shift

echo '#include "stage/shipped.h"'
number=0
for file; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$folder/$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    number=$((number + 1))
done

echo 'const struct shipped_file shipped_files[] = {'
number=0
for file; do
    echo "{\"${file#levels/}\", file_$number, sizeof file_$number},"
    number=$((number + 1))
done
echo '};'
echo "const int shipped_file_count = $number;"
