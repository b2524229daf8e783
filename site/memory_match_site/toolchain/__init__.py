"""Node, the bundler, the runtime, and the scripts that run at build time."""
