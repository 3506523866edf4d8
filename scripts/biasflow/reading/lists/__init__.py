"""The completions that a reply lists: in JSON, in a table, in lines, or as one ending."""
