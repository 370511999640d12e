# Finds or installs what the checks need. Sourced by build.sh, from the top folder.
# Building and serving the site need none of this.

golangci_version=v2.15.0

# install_debian WHAT ADVICE PACKAGE... installs packages where it can do so without asking for
# a password, and otherwise stops with the command to run.
install_debian() {
	local what=$1 advice=$2 as_root=()
	shift 2
	if ! command -v apt-get >/dev/null; then
		echo "$what is needed. Run: $advice" >&2
		exit 1
	fi
	if [ "$(id -u)" != 0 ]; then
		as_root=(sudo -n)
		if ! sudo -n true 2>/dev/null; then
			echo "$what is needed. Run: sudo apt-get install $*" >&2
			exit 1
		fi
	fi
	echo "$what is needed: installing Debian's $*." >&2
	${as_root[@]+"${as_root[@]}"} sh -c \
		'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"' sh "$@" >&2
}

# need_chrome exports CHROME, the browser that the tests drive.
need_chrome() {
	local name
	if [ -n "${CHROME-}" ]; then
		command -v "$CHROME" >/dev/null && return
		echo "CHROME is \"$CHROME\", which is not a program. Correct it, or unset it to search PATH." >&2
		exit 1
	fi
	for name in chromium chromium-browser google-chrome google-chrome-stable chrome \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
		CHROME=$(command -v "$name") && export CHROME && return
	done
	install_debian "Chrome or Chromium" "CHROME=/path/to/chrome ./build.sh test" chromium fonts-noto-core
	export CHROME=chromium
}

# need_nginx puts nginx on PATH. The tests start their own, on loopback.
need_nginx() {
	PATH=$PATH:/usr/sbin
	command -v nginx >/dev/null || install_debian nginx "brew install nginx" nginx
}

# need_other_browsers finds Firefox, WebKit's driver, and a screen for WebKit, which has no headless mode.
need_other_browsers() {
	type firefox-esr WebKitWebDriver xvfb-run xauth >/dev/null 2>&1 ||
		install_debian "Firefox ESR with WebKitGTK" "./build.sh browsers, on Debian" firefox-esr webkit2gtk-driver xvfb xauth
}

# need_node_tools installs the versions that web/package-lock.json pins.
need_node_tools() {
	command -v npm >/dev/null || install_debian "Node.js with npm" "brew install node" nodejs npm
	if [ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]; then
		(cd web && npm ci --no-audit --no-fund --loglevel=error)
	fi
}

# need_golangci sets golangci to the pinned linter, which it builds on first use.
need_golangci() {
	local folder=$PWD/.cache/golangci-lint-$golangci_version
	golangci=$folder/golangci-lint
	if [ ! -x "$golangci" ]; then
		echo "Building golangci-lint $golangci_version, which takes a few minutes the first time." >&2
		GOBIN=$folder go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
	fi
}
