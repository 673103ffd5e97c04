"""The browser's services: the address, storage, files, sharing and working offline."""
