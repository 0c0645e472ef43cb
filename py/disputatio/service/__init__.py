"""The referee as a service, over HTTP and MCP. Each needs its own extra, so neither is imported here."""
