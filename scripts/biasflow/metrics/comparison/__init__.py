"""Two audits side by side: what moved beyond noise, and what differed in how they were made."""
