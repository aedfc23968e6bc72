"""The pages for parents and teachers. `shell` says how to write one."""
