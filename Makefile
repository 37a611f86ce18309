PREFIX ?= /usr/local
CARGO ?= cargo
PORT ?= 8000
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

BUILT := $(CARGO_TARGET_DIR)/release
SOURCES := Cargo.toml Cargo.lock build.rs packaging/paths.bash packaging/so_long.png $(shell find src textures maps/levels $(wildcard maps/worlds))
SHARE := $(DESTDIR)$(PREFIX)/share

# sudo takes cargo off the PATH, and root should leave no files in the user's checkout. So under
# sudo, whatever is not built yet is built by the checkout's owner, in their login shell.
ifneq ($(filter-out root,$(SUDO_USER)),)
ifeq ($(shell id -u),0)
ifeq ($(shell find . -maxdepth 0 -user "$(SUDO_USER)"),.)
AS_CALLER := sudo -i -u "$(SUDO_USER)"
endif
endif
endif

.PHONY: all bonus clean fclean re run test lint bench dist install uninstall web web-quick serve test-web lint-web bench-web
.NOTPARALLEL:

all: so_long

bonus: so_long_bonus

# Removed first, as a running program cannot be written over.
so_long so_long_bonus: $(SOURCES)
ifdef AS_CALLER
	$(AS_CALLER) make -C "$(CURDIR)" CARGO="$(CARGO)" CARGO_TARGET_DIR="$(CARGO_TARGET_DIR)" $@
else
	$(CARGO) build --release --locked --bin $@
	rm -f $@
	cp $(BUILT)/$@ $@
endif

# Compiled code is kept, because testers run `make re` again and again. `cargo clean` removes it.
clean:
	rm -f $(BUILT)/so_long $(BUILT)/so_long_bonus

fclean: clean
	rm -f so_long so_long_bonus

re: fclean all

run:
	@scripts/need build run
	@$(MAKE) --no-print-directory -s so_long
	./so_long play

test:
	@scripts/need build run test
	$(CARGO) test --locked --features system-tests

lint:
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets --all-features -- -D warnings
	$(CARGO) check --locked

bench:
	@scripts/need build run test
	$(CARGO) bench --locked --bench table

dist: so_long so_long_bonus
	CARGO="$(CARGO)" packaging/dist

web: web/node_modules
	@scripts/need build
	web/build

web-quick: web/node_modules
	@scripts/need build
	web/build quick

serve: web
	@scripts/need serve
	(sleep 1; python3 -m webbrowser -t http://127.0.0.1:$(PORT)/) &
	python3 -m http.server --bind 127.0.0.1 --directory "$(CARGO_TARGET_DIR)/web" $(PORT)

web/node_modules: web/package-lock.json
	@scripts/need node
	cd web && npm ci --no-audit --no-fund
	touch $@

# The tests compare the site with the desktop's program.
test-web: web web/node_modules
	@scripts/need node browser
	$(CARGO) build --locked --bin so_long
	cd web && npm test

bench-web: web web/node_modules
	@scripts/need node browser
	node web/tests/bench.js

# The scripts' types come from the built site.
lint-web: web web/node_modules
	web/cargo fmt --check --package so_long_web --package bindgen
	web/cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings
	web/cargo clippy --locked --package bindgen --examples -- -D warnings
	cd web && npm run lint

install: so_long so_long_bonus
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man6" "$(SHARE)/applications" "$(SHARE)/pixmaps" \
		"$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -m 755 so_long so_long_bonus "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 packaging/so_long.png "$(SHARE)/pixmaps"
	umask 022; sed 's|^Exec=so_long|Exec="$(PREFIX)/bin/so_long"|' packaging/so_long.desktop > "$(SHARE)/applications/so_long.desktop"
	umask 022; ./so_long man > "$(SHARE)/man/man6/so_long.6"
	set -e; umask 022; for program in so_long so_long_bonus; do \
		./$$program completions bash > "$(SHARE)/bash-completion/completions/$$program"; \
		./$$program completions zsh > "$(SHARE)/zsh/site-functions/_$$program"; \
		./$$program completions fish > "$(SHARE)/fish/vendor_completions.d/$$program.fish"; \
	done

uninstall:
	rm -f "$(SHARE)/man/man6/so_long.6" "$(SHARE)/applications/so_long.desktop" "$(SHARE)/pixmaps/so_long.png"
	set -e; for program in so_long so_long_bonus; do \
		rm -f "$(DESTDIR)$(PREFIX)/bin/$$program" "$(SHARE)/bash-completion/completions/$$program" \
			"$(SHARE)/zsh/site-functions/_$$program" "$(SHARE)/fish/vendor_completions.d/$$program.fish"; \
	done
