"""The table without a browser: where cards lie, and what touching them means. It knows no rules."""
