"""Internal: the pocket edition, which is Golf Learn running inside a browser on Pyodide.

`build/` makes it, on an ordinary Python. The modules beside this one run in the browser.
"""

BROWSER = "pocket"  # every tab is the one browser, as they share one cookie in the app
