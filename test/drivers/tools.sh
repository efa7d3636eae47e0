# shellcheck shell=bash
# Gets the programs that the tests of the drivers and .ci/run need. Source it.
# What is not on PATH goes into TENANTVET_TOOLS, outside the checkout.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
tools=${TENANTVET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tenantvet-tools}
mkdir -p "$tools/bin"
export PATH=$tools/bin:$PATH

# need PROGRAM CHECK... installs PROGRAM from conda-forge unless CHECK succeeds.
need() {
	local program=$1
	shift
	"$@" >/dev/null 2>&1 && return
	if ! command -v micromamba >/dev/null; then
		echo "$program is missing or too old: install it, or install micromamba" >&2
		return 1
	fi
	rm -rf "${tools:?}/$program"
	micromamba create --yes --quiet --prefix "$tools/$program" --channel conda-forge "$program"
	ln -sf "$tools/$program/bin/$program" "$tools/bin/$program"
	hash -r
}

# build_custom_gcl DIR runs "golangci-lint custom" on .custom-gcl.yml, as a user
# would, and writes DIR/custom-gcl. That command clones golangci-lint, so git is
# pointed at a repository made from the same release in Go's module cache.
build_custom_gcl() (
	local module=github.com/golangci/golangci-lint version source upstream
	version=$(sed -n 's/^version: //p' "$checkout/.custom-gcl.yml")
	need golangci-lint golangci-lint custom --destination . --help ||
		GOBIN=$tools/bin go install "$module/v2/cmd/golangci-lint@$version"

	upstream=$(mktemp -d)
	trap 'rm -rf "$upstream"' EXIT
	cd "$upstream"
	source=$(go mod download -json "$module/v2@$version" | sed -n 's/^\t"Dir": "\(.*\)",$/\1/p')
	git init --quiet --bare .
	git --work-tree "$source" add --all --force
	git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
		--work-tree "$source" commit --quiet --no-verify --message "$version"
	git tag --no-sign "$version"

	cd "$checkout"
	GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$upstream.insteadOf" GIT_CONFIG_VALUE_0="https://$module.git" \
		GIT_ALLOW_PROTOCOL=file golangci-lint custom --destination "$1"
)
