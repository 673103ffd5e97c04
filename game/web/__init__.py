"""The only package that touches the browser. It runs on MicroPython and on Pyodide."""
