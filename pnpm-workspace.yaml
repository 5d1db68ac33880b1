packages:
  - packages/*
  - apps/*
  - tooling

# Development tools are declared once, in tooling/package.json, and hoisted. In the root's
# devDependencies they would slow down every install from git.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - assemblyscript
  - esbuild
  - fast-check
  - playwright-core
  - turbo
  - typescript
  - vitest

ignoredBuiltDependencies:
  - esbuild
  - sharp

# dependency-cruiser parses with the compiler API, which TypeScript 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9.3
