export default {
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tooling/**/*.test.ts"],
    // By default one core is left idle, which on two cores nearly doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Built packages run as users get them, not through Vite's transforms.
    server: { deps: { external: [/\/dist\//] } },
  },
};
