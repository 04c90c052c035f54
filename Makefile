export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)
CARGO_TARGET_DIR ?= target
WASM := wasm32-unknown-unknown
WASM_FEATURES := --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
	--enable-mutable-globals --enable-reference-types --enable-multivalue

.PHONY: FORCE
.SECONDARY:

$(CARGO_TARGET_DIR)/$(WASM)/fast/%-worker.wasm: FORCE
	cargo build --profile fast --target $(WASM) -p nucleus-$* --bin $*-worker

build/workers/%.wasm: $(CARGO_TARGET_DIR)/$(WASM)/fast/%-worker.wasm
	wasm-bindgen --target web --omit-default-module-path --out-dir build/bindings --out-name $* $<
	mkdir -p build/workers
	wasm-opt -O2 $(WASM_FEATURES) build/bindings/$*_bg.wasm -o $@

build/workers/%.js: build/workers/%.wasm $(wildcard web/*.ts web/workers/*.ts)
	esbuild web/workers/$*.ts --bundle --minify --format=iife --log-level=warning --outfile=$@
