PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

BUILT := $(CARGO_TARGET_DIR)/release
SOURCES := Cargo.toml Cargo.lock $(shell find src textures maps/levels -type f)
SHARE := $(DESTDIR)$(PREFIX)/share

.PHONY: all bonus clean fclean re run test lint bench install uninstall
.NOTPARALLEL:

all: so_long

bonus: so_long_bonus

# Removed first, as a running program cannot be written over.
so_long so_long_bonus: $(SOURCES)
	$(CARGO) build --release --locked --bin $@
	rm -f $@
	cp $(BUILT)/$@ $@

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

install: so_long so_long_bonus
	mkdir -p "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/man/man6" "$(SHARE)/applications" "$(SHARE)/pixmaps" \
		"$(SHARE)/bash-completion/completions" "$(SHARE)/zsh/site-functions" "$(SHARE)/fish/vendor_completions.d"
	install -m 755 so_long so_long_bonus "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 packaging/so_long.png "$(SHARE)/pixmaps"
	umask 022; sed 's|^Exec=so_long|Exec="$(PREFIX)/bin/so_long"|' packaging/so_long.desktop > "$(SHARE)/applications/so_long.desktop"
	umask 022; ./so_long man > "$(SHARE)/man/man6/so_long.6"
	umask 022; ./so_long completions bash > "$(SHARE)/bash-completion/completions/so_long"
	umask 022; ./so_long completions zsh > "$(SHARE)/zsh/site-functions/_so_long"
	umask 022; ./so_long completions fish > "$(SHARE)/fish/vendor_completions.d/so_long.fish"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/so_long" "$(DESTDIR)$(PREFIX)/bin/so_long_bonus" "$(SHARE)/man/man6/so_long.6" \
		"$(SHARE)/applications/so_long.desktop" "$(SHARE)/pixmaps/so_long.png" "$(SHARE)/bash-completion/completions/so_long" \
		"$(SHARE)/zsh/site-functions/_so_long" "$(SHARE)/fish/vendor_completions.d/so_long.fish"
