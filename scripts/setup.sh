#!/bin/sh
# Installs what is missing, into .tools/ and node_modules/. The argument names one group below.
set -eu
say() { printf '==> %s\n' "$*"; }
has() { command -v "$1" >/dev/null 2>&1; }
mkdir -p .tools/bin

# conda-forge's builds arrive in seconds, where cargo would compile for minutes.
from_conda() {
    folder=".tools/$1"
    shift
    has micromamba && micromamba create --quiet --yes --prefix "$PWD/$folder" --override-channels --channel conda-forge "$@"
}

from_cargo() {
    say "Compiling $1 $2 (once; it takes a few minutes)"
    crate="$1@$2"
    shift 2
    # These tools run for seconds, so optimising them fully takes longer than it saves.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet --locked --force --root .tools --target-dir .tools/compiled "$crate" "$@"
}

from_debian() {
    [ "$(id -u)" = 0 ] && has apt-get && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

basics() {
    if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
        say "Installing the npm packages"
        npm ci --ignore-scripts --no-audit --no-fund
        cp package-lock.json node_modules/.installed-lock.json
    fi

    if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
        say "Adding Rust's WebAssembly target"
        rustup target add wasm32-unknown-unknown
    fi

    if [ ! -x .tools/bin/trunk ] || [ ! -x .tools/bin/wasm-opt ]; then
        say "Installing Trunk and wasm-opt"
        if from_conda wasm trunk=0.21.14 binaryen=121; then
            ln -sf ../wasm/bin/trunk ../wasm/bin/wasm-opt .tools/bin/
        else
            from_cargo trunk 0.21.14
            npm install --no-audit --no-fund --prefix .tools/binaryen binaryen@121
            ln -sf ../binaryen/node_modules/.bin/wasm-opt .tools/bin/
        fi
    fi
}

# What turns compiled WebAssembly into the site's files. These may have to be compiled themselves.
wasm_tools() {
    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    has_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ]; }
    fetch_bindgen() {
        case "$(uname -s)" in Darwin) system=apple-darwin ;; *) system=unknown-linux-musl ;; esac
        name="wasm-bindgen-$bindgen-$(uname -m | sed s/arm64/aarch64/)-$system"
        curl --fail --silent --location --connect-timeout 5 \
            "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen/$name.tar.gz" |
            tar -xz -C .tools/bin --strip-components 1 "$name/wasm-bindgen" 2>/dev/null
        hash -r
    }
    has_bindgen || { fetch_bindgen || true; has_bindgen; } || from_cargo wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
    [ -x .tools/bin/wasm-split-cli ] || from_cargo wasm_split_cli_support 0.2.4 --features build-binary
}

test_tools() {
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 || rustup component add clippy rustfmt

    if ! has chromium && ! has chromium-browser && ! has google-chrome; then
        say "Installing Chromium"
        if ! from_debian chromium; then
            export PLAYWRIGHT_BROWSERS_PATH="$PWD/.tools/browsers"
            playwright install --no-shell chromium
            binary=$(node -p 'require("@playwright/test").chromium.executablePath()')
            printf '#!/bin/sh\nexec "%s" "$@"\n' "$binary" >.tools/bin/chromium
            chmod +x .tools/bin/chromium
        fi
    fi

    if ! has firefox && ! has firefox-esr; then
        say "Installing Firefox"
        from_debian firefox-esr || { from_conda firefox firefox && ln -sf ../firefox/bin/firefox .tools/bin/; } ||
            say "Firefox could not be installed, so its smoke test will be skipped"
    fi

    if [ ! -x .tools/bin/mdbook ]; then
        say "Installing mdBook"
        if from_conda mdbook mdbook; then ln -sf ../mdbook/bin/mdbook .tools/bin/; else from_cargo mdbook 0.5.4; fi
    fi

    say "Checking the language model (a download of 271 MB, once)"
    node scripts/fetch-model.js
    node scripts/fetch-model.js HuggingFaceTB/SmolLM2-135M-Instruct
}

"$1"
