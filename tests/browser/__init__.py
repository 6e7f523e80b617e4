"""A package, so that Playwright's event loop ends before another folder's test starts one."""
