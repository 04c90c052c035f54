SHELL := bash
export PATH := $(CURDIR)/.tools/rust/bin:$(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)
CARGO_TARGET_DIR ?= target
WASM := wasm32-unknown-unknown

.PHONY: serve dist test lint bench package pictures setup test-setup FORCE
.SECONDARY:
.NOTPARALLEL:

serve: dist
	@node scripts/serve.js

dist: setup build/workers/import.js build/workers/model.js
	@echo "==> Building the site in dist/"
	trunk build
	@node scripts/check-size.js

test: test-setup dist lint
	@echo "==> Testing the crates"
	cargo test --workspace --locked
	@echo "==> Testing the catalogues"
	node --test tests/*.test.js
	@echo "==> Testing in browsers"
	node scripts/package.js
	playwright test

lint:
	@echo "==> Checking format, lints and types"
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo clippy --workspace --all-targets --locked --target $(WASM) -- -D warnings
	prettier --check --log-level warn web scripts bench style tests/*.js tests/support *.js
	eslint --max-warnings 0
	tsc
	node scripts/ruff.js $$(git ls-files '*.py')
	pyright

bench: test-setup dist
	cargo bench --profile fast -p nucleus-sampling --bench against_naive
	node bench/page.js
	node bench/model.js

package: dist
	node scripts/package.js

pictures: test-setup dist
	node scripts/pictures.js

setup:
	@scripts/setup.sh

test-setup:
	@scripts/setup.sh test

$(CARGO_TARGET_DIR)/$(WASM)/fast/%-worker.wasm: FORCE
	@echo "==> Building the $* worker"
	cargo build --locked --profile fast --target $(WASM) -p nucleus-$* --bin $*-worker

build/workers/%.wasm: $(CARGO_TARGET_DIR)/$(WASM)/fast/%-worker.wasm
	wasm-bindgen --target web --omit-default-module-path --out-dir build/bindings --out-name $* $<
	mkdir -p build/workers
	scripts/wasm-opt.sh -O2 build/bindings/$*_bg.wasm -o $@

build/workers/%.js: build/workers/%.wasm $(wildcard web/*.ts web/workers/*) assets/models.json
	esbuild web/workers/$*.ts --bundle --minify --format=iife --log-level=warning --outfile=$@
