# Building a site needs Go alone. Node is for the tests and the linters.

GOLANGCI_LINT := .tools/golangci-lint-v2.15.0/golangci-lint
ACTIONLINT    := .tools/actionlint-v1.7.12/actionlint
NODE_MODULES  := tests/node_modules/.package-lock.json
NODE_BIN      := tests/node_modules/.bin
# Left to itself, Node keeps one core idle.
NODE_TEST     := node --test --test-concurrency=$(shell getconf _NPROCESSORS_ONLN)

# What test-quick leaves to test.
SLOW_GO_TESTS := TestDeploy|TestAKilledBuild|TestRisingWeek|TestUneditedTemplates|TestEachLikelyMistake|TestScripts/^(build|census|copy|levels|puzzle-|words)
SLOW_JS_TESTS := $(patsubst %,tests/unit/%.test.js,computer draw levels schedule solver solver-parity)

.PHONY: site browsers test test-quick test-go test-js test-browser test-engines lint format bench fuzz dist

site:
	go run ./cmd/numberchain build

test: test-go test-js test-browser test-engines

test-quick: $(NODE_MODULES)
	go test -short -skip '$(SLOW_GO_TESTS)' ./...
	$(NODE_TEST) --test-reporter=dot $(filter-out $(SLOW_JS_TESTS),$(wildcard tests/unit/*.test.js))
	scripts/ensure-chromium
	cd tests && npx playwright test --grep @smoke

test-go:
	scripts/test-go

test-js: $(NODE_MODULES)
	$(NODE_TEST) tests/unit/*.test.js tests/hosts/*.test.js

test-browser: $(NODE_MODULES)
	scripts/ensure-chromium
	cd tests && npx playwright test

test-engines: $(NODE_MODULES)
	scripts/ensure-engines
	cd tests && npx playwright test --config engines

browsers: $(NODE_MODULES)
	scripts/ensure-chromium
	scripts/ensure-engines

lint: $(GOLANGCI_LINT) $(ACTIONLINT) $(NODE_MODULES)
	go mod tidy -diff
	$(GOLANGCI_LINT) run
	$(ACTIONLINT)
	$(NODE_BIN)/biome ci --error-on-warnings --colors=off
	$(NODE_BIN)/tsc -p tests/tsconfig.json
	$(NODE_BIN)/tsc -p tests/tsconfig.offline.json

format: $(GOLANGCI_LINT) $(NODE_MODULES)
	$(GOLANGCI_LINT) fmt
	$(NODE_BIN)/biome check --write

bench:
	go test -p 1 -run '^$$' -bench . -cpu 1 ./...
	node tests/bench/search.js
	node tests/bench/words.js
	node tests/bench/computer.js

fuzz:
	scripts/fuzz

dist:
	scripts/dist $(VERSION)

$(NODE_MODULES): tests/package.json tests/package-lock.json
	cd tests && npm ci

# The linters stay out of go.mod, so that building a site does not download them.
.tools/golangci-lint-%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*

.tools/actionlint-%/actionlint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$*
