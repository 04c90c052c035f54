SHELL := bash
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)
CARGO_TARGET_DIR ?= target
WASM := wasm32-unknown-unknown
# The workers' Cargo profile.
PROFILE := fast
PYTHON ?= python3

.PHONY: serve dist draft dev test lint bench check-code package pictures parts first-picture app
.PHONY: setup wasm-tools test-tools FORCE
.SECONDARY:
# Downloads, tools and the three Cargo profiles do not wait for each other.
MAKEFLAGS += -j --no-print-directory

serve: dist
	@node scripts/serve.js

dist: app parts wasm-tools
	@echo "==> Building the site in dist/"
	trunk build
	@node scripts/check-size.js

# The same site without the slow optimisations, for trying a change.
draft: wasm-tools
	$(MAKE) PROFILE=draft parts
	cargo build --profile draft --target $(WASM)
	scripts/split-app.sh draft
	mkdir -p dist && grep -v data-trunk index.html >dist/index.html && node scripts/bundle.js dist

# Serves a draft, and builds and reloads it on every save.
dev: wasm-tools
	DRAFT=draft trunk serve --cargo-profile draft --dist build/dev

test: test-tools dist
	@$(MAKE) lint
	@echo "==> Testing the crates"
	cargo test --workspace --locked
	@echo "==> Testing the catalogues"
	node --test tests/*.test.js
	@echo "==> Testing in browsers"
	node scripts/package.js
	playwright test

lint:
	@echo "==> Checking format, lints and types"
	rustfmt --edition 2024 --check $$(git ls-files '*.rs')
	node scripts/check-layers.js
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo clippy --workspace --all-targets --locked --target $(WASM) -- -D warnings
	prettier --check --log-level warn web scripts bench style tests/*.js tests/support *.js
	eslint --max-warnings 0
	tsc
	node scripts/ruff.js $$(git ls-files '*.py')
	pyright

bench: test-tools dist
	cargo bench --profile fast -p nucleus-sampling --bench against_naive
	node bench/page.js
	node bench/texts.js
	node scripts/package.js && node bench/notebook.js
	node bench/model.js

# Needs llama-server on the PATH, and torch and transformers in $(PYTHON).
check-code: test-tools
	mkdir -p build
	cargo run -q -p nucleus-model --example gguf -- .tools/model build/model-f32.gguf f32
	cargo run -q -p nucleus-recipes --example cases | \
		$(PYTHON) -B tests/engines/check_code.py .tools/model build/model-f32.gguf

package: dist
	node scripts/package.js

pictures: test-tools dist
	node scripts/pictures.js

# Trunk finds it compiled.
app: setup
	@echo "==> Building the app"
	cargo build --quiet --locked --release --target $(WASM)

# What Trunk does not build.
parts: first-picture build/workers/import.js build/workers/model.js

first-picture: setup
	rm -rf build/first-picture && cargo run --locked --quiet -p nucleus-first-picture build/first-picture

setup:
	@scripts/setup.sh basics

wasm-tools test-tools: setup
	@scripts/setup.sh $(subst -,_,$@)

$(CARGO_TARGET_DIR)/$(WASM)/$(PROFILE)/%-worker.wasm: setup
	@echo "==> Building the $* worker"
	cargo build --quiet --locked --profile $(PROFILE) --target $(WASM) -p nucleus-$* --bin $*-worker

# Changes only when the profile does, so that a draft's workers never reach a release.
build/profile: FORCE
	@mkdir -p build && { grep -qsx $(PROFILE) $@ || echo $(PROFILE) >$@; }

build/workers/%.wasm: $(CARGO_TARGET_DIR)/$(WASM)/$(PROFILE)/%-worker.wasm build/profile | wasm-tools
	wasm-bindgen --target web --omit-default-module-path --out-dir build/bindings --out-name $* $<
	mkdir -p build/workers
	cp build/bindings/$*_bg.wasm $@
	[ $(PROFILE) = draft ] || scripts/wasm-opt.sh -O2 $@ -o $@

build/workers/%.js: build/workers/%.wasm $(wildcard web/*.ts web/workers/*) assets/models.json
	esbuild web/workers/$*.ts --bundle --minify --format=iife --log-level=warning --outfile=$@
