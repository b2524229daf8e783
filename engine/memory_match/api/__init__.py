"""The boundary with the page. Each feature has one module, with its actions, types and views."""
