#!/bin/sh
# Divides the compiled app into the first screen and the rest (src/views/lazy.rs), in build/app/.
set -eu
profile=${1:-release}
out=build/app
rm -rf "$out"
wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/nucleus_explorer.wasm" "$out" --out-name app
wasm-bindgen "$out/app.wasm" --out-dir "$out" --target web --omit-default-module-path --keep-lld-exports --no-demangle
[ "$profile" = release ] || exit 0
# Inlining makes the file smaller but its gzip larger; ordering by name puts like code together.
for file in "$out/app_bg.wasm" "$out/split_lazy.wasm"; do
    scripts/wasm-opt.sh -Oz --skip-pass=inlining-optimizing --reorder-functions-by-name "$file" -o "$file" &
    jobs="${jobs:-} $!"
done
for job in $jobs; do wait "$job"; done
