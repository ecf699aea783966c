"""A browser's tab, under Pyodide. web/ has the document and its script."""
